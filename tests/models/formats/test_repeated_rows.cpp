#include "models/formats/text/line_skeletons.h"
#include "models/sources/local/local_source.h"
#include "tests/support/event_writer.h"
#include "tests/support/run_reading.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace stepwatch;
using namespace stepwatch::test;

/// Only UTF-8 is read in bulk, so the same text in UTF-16 shows what the ordinary way gives.
class TestRepeatedRows : public QObject {
    Q_OBJECT

    QStringList read(const QString& name, const QByteArray& bytes) const {
        const QString file = m_folder.filePath(name);
        overwrite(file, bytes);
        const LocalSource source;
        RunReader reader(source, m_folder.path(), false, {});
        static const QRegularExpression place(R"(offset \d+|skipped: \d+)");
        QStringList lines = spelledOut(readFiles(reader, source, {file}));
        for (QString& line : lines) {
            line.remove(place);
        }
        return lines;
    }

    QString any(const QStringList& choices) { return choices[m_random.bounded(choices.size())]; }

    QString number() {
        static const QStringList odd =
            QString(
                "0 -0 0.0 -0.0 007 1. .5 1e999 1e-999 5e-324 1E5 1e 1.e3 +1 - NaN nan Infinity -Infinity inf "
                "true null 1.234 "
                "9007199254740993 9223372036854775807 9223372036854775808 -9223372036854775808 0e0 1_0 5% "
                "0.1000000000000000055511151231257827 2.2250738585072011e-308 \"0.5\" \"x\" [1] 1/2")
                .split(' ');
        const double value = (m_random.generateDouble() - 0.2) * std::pow(10, m_random.bounded(-8, 8));
        return m_random.bounded(m_oddRarity) == 0 ? any(odd)
                                                  : QString::number(value, 'g', m_random.bounded(1, 20));
    }

    /// The cells of a row, by name.
    QList<std::pair<QString, QString>> row(int index, int shape) {
        const int inEpoch = index % 700;
        switch (shape) {
        case 0:
            return {{"step", QString::number(index)}, {"loss", number()}, {"x", number()}};
        case 1: // as Lightning's
            return {{"epoch", QString::number(index / 700)},
                    {"step", QString::number(index / 2)},
                    {"lr", index % 2 == 0 ? number() : ""},
                    {"train_loss", index % 2 == 1 ? number() : ""},
                    {"val_loss", inEpoch == 0 ? number() : ""}};
        case 2:
            return {{"seed", QString::number(index / 1100)},
                    {"step", QString::number(index % 1100)},
                    {"loss", number()}};
        case 3:
            return {{"epoch", QString::number(index / 700)},
                    {"iter", QString::number(inEpoch)},
                    {"split", inEpoch > 650 ? "\"val\"" : "\"train\""},
                    {"loss", number()},
                    {"timestamp", QString::number(1.7e9 + index / 3.0, 'f')}};
        case 4:
            return {{"step", QString::number(index / 3)},
                    {"metric", QString("\"m%1\"").arg(index % 3)},
                    {"value", number()},
                    {"time", QString::number(1'700'000'000 + index / 3)}};
        case 5:
            return {{"loss", number()}, {"accuracy", number()}};
        default:
            return {{"step", index == 1500 ? "1500.5" : QString::number(index % 2000)},
                    {"worker", QString::number(index % 2)},
                    {"loss", number()},
                    {"note", QString("\"a, %1\"").arg(index % 500)}};
        }
    }

    QString text(bool isJson, int shape, int count) {
        const QString separator = isJson ? any({",", ", "}) : any({",", ",", ";", "\t", ", ", "|"});
        const QString end = any({"\n", "\n", "\r\n", "\r"});
        const bool isNested = m_random.bounded(3) == 0;
        QString all;
        for (int index = 0; index < count; ++index) {
            QStringList names;
            QStringList cells;
            for (const auto& [name, value] : row(index, shape)) {
                names << name;
                if (!isJson || !value.isEmpty()) {
                    cells << (isJson ? QString("\"%1\": %2").arg(name, value) : value);
                }
            }
            if (!isJson &&
                (index == 0 || m_random.bounded(2000) == 0)) { // a resumed run may swap its columns
                names.swapItemsAt(names.size() - 1, names.size() - (index == 0 ? 1 : 2));
                all += names.join(separator) + end;
            }
            if (isJson && isNested) {
                cells << QString("'o': {'a\\'1,': %1, 'l': [%2, 3], 'a\\'1,': %3}")
                             .replace('\'', '"')
                             .arg(number(), number(), number());
            }
            const QString line = isJson ? '{' + cells.join(separator) + '}' : cells.join(separator);
            all += (m_random.bounded(20 * m_oddRarity) == 0
                        ? any({"", line.left(7), line + separator + "9", line + ",\"open"})
                        : line) +
                   end;
        }
        return all;
    }

    QTemporaryDir m_folder;
    QRandomGenerator m_random;
    int m_oddRarity = 1;

private slots:
    void splitsLinesIntoSkeletonsAndNumbers() {
        const SplitLines split = SplitLines::of("1,0.5,a1\r\n2,-1e-3,a1\r\n3, \"4\",007\n", ',');
        QCOMPARE(split.skeletons,
                 (std::vector{std::string("\0,\0,a1\r\n", 8), std::string("\0, \"\0\",007\n", 11)}));
        QCOMPARE(split.lines.at(1).skeleton, 0);
        QCOMPARE(split.numbers.at(split.lines.at(1).firstNumber + 1).value, -0.001);
        QCOMPARE(split.numbers.at(split.lines.at(2).firstNumber + 1).whole, 4);
    }

    void bulkGivesWhatTheOrdinaryWayGives_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < std::max(qEnvironmentVariableIntValue("STEPWATCH_SEEDS"), 28); ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    void bulkGivesWhatTheOrdinaryWayGives() {
        QFETCH(int, seed);
        m_random.seed(seed);
        const bool isJson = seed % 2 == 1;
        m_oddRarity = seed / 14 % 2 == 0 ? 1'000'000 : 40;
        // The first two are long enough to be shared out among threads.
        const QString log = text(isJson, seed / 2 % 7, seed < 2 ? 40'000 : 2500);
        const QString name = isJson ? "metrics.jsonl" : "metrics.csv";
        const QStringList ordinary =
            read(name, QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(log));
        QVERIFY2(!ordinary.filter(" points ").isEmpty(), qPrintable(ordinary.join('\n')));
        QCOMPARE(read(name, log.toUtf8()), ordinary);
    }
};

STEPWATCH_SUITE(TestRepeatedRows)
#include "test_repeated_rows.moc"
