#include "models/base/name_filter.h"
#include "models/formats/events/records.h"
#include "tests/support/event_writer.h"
#include "tests/support/program.h"
#include "tests/support/suites.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QtEndian>

using namespace stepwatch;
using namespace stepwatch::test;

class TestLimits : public QObject {
    Q_OBJECT

    /// What it prints, with no more than 3 GB of address space.
    QString run(const QStringList& arguments) const {
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer) // they reserve terabytes
        const QString limit;
#else
        const QString limit = "ulimit -v 3000000; export MALLOC_ARENA_MAX=2; ";
#endif
        const Outcome outcome =
            call(arguments + QStringList{m_folder->path()}, {"sh", "-c", limit + "exec \"$@\"", "sh"});
        return outcome.status < 0 ? "crashed or hung" : outcome.out + outcome.err;
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() {
        m_folder.emplace();
        appendTo(m_folder->filePath("good/events.out.tfevents.1"), scalarRecords("loss", 0, 3));
    }

    void hugeRecordsArePassedOver() {
        constexpr qint64 kLength = 2'000'000'000;
        const QString file = m_folder->filePath("bad/events.out.tfevents.1");
        QByteArray header(records::kHeaderBytes, 0);
        qToLittleEndian(kLength, header.data());
        qToLittleEndian(records::maskedChecksum({header.data(), sizeof kLength}),
                        header.data() + sizeof kLength);
        appendTo(file, header);
        QVERIFY(QFile::resize(file, records::kHeaderBytes + kLength + records::kFooterBytes));
        appendTo(file, scalarRecords("loss", 0, 2));
        const QString output = run({"inspect"});
        QVERIFY2(output.contains("offset 0: the record is larger than the limit of 256 MB") &&
                     output.contains("runs 2, series 2, points 5"),
                 qPrintable(output));
    }

    void theRestIsRead_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("refusal");
        const QStringList inspect{"inspect"};
        QTest::newRow("line length") << "m.jsonl"
                                     << "{\"step\": 1, \"a\": 1}\n" + QByteArray(5 << 20, '1') + '\n'
                                     << inspect << "the line is too long";
        QTest::newRow("nesting") << "python_stats" << "{" + QByteArray(")\x01").repeated(100'000)
                                 << QStringList{"export", "--what", "functions"}
                                 << "python_stats cannot be read";
        QTest::newRow("regex time") << "a.log" << (QByteArray(60, 'a') + "!\n").repeated(20'000)
                                    << QStringList{"inspect", "--pattern", "(a|aa)+(?<x>\\d)"}
                                    << "a pattern takes too long";
        QByteArray rows;
        for (int row = 0; row < 210; ++row) {
            rows += "{\"step\": 1";
            for (int column = 0; column < 1000; ++column) {
                rows += ", \"m" + QByteArray::number(1000 * row + column) + "\": 1";
            }
            rows += "}\n";
        }
        QTest::newRow("series count")
            << "m.jsonl" << rows << inspect << "has more series than the limit of 200000";
    }

    void theRestIsRead() {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        QFETCH(QStringList, arguments);
        QFETCH(QString, refusal);
        appendTo(m_folder->filePath("bad/" + name), content);
        const QString output = run(arguments);
        QVERIFY2(output.contains(refusal), qPrintable(output));
        QVERIFY(arguments.front() != "inspect" || output.contains("good: series 1, points 3"));
    }

    void aCompressedTraceCannotUnpackWithoutEnd() {
        QCOMPARE(
            QProcess::execute("sh", {"-c", "{ echo '[{'; head -c 100000000 /dev/zero; } | gzip -1 >\"$0\"",
                                     m_folder->filePath("good/a.trace.json.gz")}),
            0);
        QVERIFY(run({"export", "--what", "traces"}).contains("one event is longer than the limit of 16 MB"));
    }

    void aFilterThatBacktracksCountsAsText() {
        const NameFilter filter("^(a|aa)+$");
        QVERIFY(filter.matches("aaa"));
        QVERIFY(!filter.matches(QString(60, 'a') + '!'));
        QVERIFY(!filter.matches("aaa"));
    }
};

STEPWATCH_SUITE(TestLimits)
#include "test_limits.moc"
