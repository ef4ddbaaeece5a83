#include "models/sources/local/local_source.h"
#include "tests/support/event_writer.h"
#include "tests/support/run_reading.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace stepwatch;
using namespace stepwatch::test;

class TestUsualRecords : public QObject {
    Q_OBJECT

    RunSnapshot read(const QByteArray& bytes) const {
        const QString file = m_folder.filePath("a.tfevents");
        overwrite(file, bytes);
        const LocalSource source;
        RunReader reader(source, m_folder.path(), false, {});
        return readFiles(reader, source, {file}).snapshot.value_or(RunSnapshot());
    }

    QTemporaryDir m_folder;

private slots:
    void recordsOfAnyKindAndOrderGiveTheirOwnPoints() {
        QRandomGenerator random(5);
        QMap<QString, QList<std::pair<qint64, double>>> written;
        QByteArray bytes;
        for (qint64 step = 0; step < 20'000; step += 1 + step / 100) {
            for (int kind = 0; kind < 6; ++kind) {
                if (random.bounded(8) == 0) {
                    continue;
                }
                // Some begin with the same tag, and some tags differ in one letter.
                QByteArrayList tags{"t" + QByteArray::number(kind % 4)};
                for (int more = 0; more < (kind == 3 ? 2 : kind == 4 ? 60 + random.bounded(2) : 0); ++more) {
                    tags << "more/" + QByteArray::number(more);
                }
                QList<float> values;
                for (const QByteArray& tag : std::as_const(tags)) {
                    written[tag].emplaceBack(step,
                                             values.emplaceBack(static_cast<float>(random.generateDouble())));
                }
                const Point point{step, 1e9 + double(step), values[0]};
                bytes += tags.size() > 1 ? summaryRecord(tags, point, values)
                         : kind % 2 == 0 ? scalarRecord(tags[0], point)
                                         : tensorScalarRecord(tags[0], point);
            }
        }
        const RunSnapshot run = read(bytes);
        QMap<QString, QList<std::pair<qint64, double>>> found;
        for (const auto& [key, series] : run.data->scalars) {
            for (std::size_t index = 0; index < series->size(); ++index) {
                found[key.tag].emplaceBack((*series)[index].step, (*series)[index].value);
                QCOMPARE((*series)[index].wallTime, 1e9 + double((*series)[index].step));
            }
        }
        QVERIFY(found == written);
    }

    void roundsOfRecordsGiveWhatEachDoesAlone_data() {
        QTest::addColumn<int>("tags");
        QTest::addColumn<int>("rounds");
        QTest::newRow("one tag") << 1 << 20'000;
        QTest::newRow("some tags") << 7 << 5000;
        QTest::newRow("shared among cores") << 4500 << 60;
    }

    void roundsOfRecordsGiveWhatEachDoesAlone() {
        QFETCH(int, tags);
        QFETCH(int, rounds);
        QRandomGenerator random(tags);
        const auto isRare = [&](int among) { return random.bounded(among) < 4; };
        RunBuilder expected;
        QByteArray bytes;
        int damaged = 0;
        qint64 stride = 1;
        for (qint64 round = 0, step = 1; round < rounds; ++round, step += stride) {
            stride = isRare(rounds) ? random.bounded(40) : stride;
            step = isRare(rounds) ? 1 + step / 2 : step; // a resume
            for (int index = 0; index < tags; ++index) {
                const QByteArray tag = "loss/" + QByteArray::number(index);
                const Point point{step, 1e9 + random.generateDouble(),
                                  static_cast<float>(random.generateDouble())};
                QByteArray record =
                    index % 3 == 1 ? tensorScalarRecord(tag, point) : scalarRecord(tag, point);
                if (round > 0 && isRare(rounds * tags)) {
                    record[14] =
                        static_cast<char>(~record[14]); // in the time, which only the checksum covers
                    ++damaged;
                } else {
                    expected.scalars({.tag = tag}).add(point, 0);
                }
                bytes += record;
            }
        }
        const RunSnapshot run = read(bytes);
        QVERIFY(damaged > 0 && !run.problems.isEmpty());
        QCOMPARE(spelledOut({.snapshot = RunSnapshot{run.data}}),
                 spelledOut({.snapshot = RunSnapshot{expected.publish()}}));
    }

    void aDamagedValueInAUsualRecordIsNoticed() {
        QByteArray bytes;
        for (int step = 0; step < 10; ++step) {
            bytes += summaryRecord({"a", "b"}, {step, 1}, {1, 2});
        }
        bytes[bytes.size() - 5] = 'x';
        const RunSnapshot run = read(bytes + summaryRecord({"a", "b"}, {10, 1}, {1, 2}));
        QCOMPARE(run.data->pointCount(), 20U);
        QVERIFY(run.problems.value(0).contains("a checksum does not match"));
    }
};

STEPWATCH_SUITE(TestUsualRecords)
#include "test_usual_records.moc"
