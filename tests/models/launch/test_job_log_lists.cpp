#include "models/launch/job_logs.h"
#include "tests/support/suites.h"

#include <QFile>

using namespace stepwatch;

class TestJobLogLists : public QObject {
    Q_OBJECT

    static QString inHostFolder(const QString& name) { return "/run/attempts/1/hosts/here/" + name; }

    static QByteArray sample(const QString& name) {
        QFile file(test::dataPath("launch/job-logs-1/" + name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private slots:
    void versionOneOpensInPiecesOfAnySize() {
        for (const qsizetype size : {1, 7, 4096}) {
            JobLogLists lists;
            for (const QString name : {"log-answers.jsonl", "logs.jsonl"}) {
                QVERIFY(JobLogLists::isList(inHostFolder(name)));
                const QByteArray bytes = sample(name);
                for (qsizetype used = 0, end = size; used < bytes.size(); end += size) {
                    used += lists.add(inHostFolder(name), bytes.left(end).sliced(used));
                }
            }
            const std::vector<JobLog> logs = lists.logs();
            QCOMPARE(logs.size(), 3);
            QVERIFY(logs[0].state == JobLog::State::Owned && logs[0].wasOffered && !logs[0].isWhole);
            QVERIFY((logs[1] == JobLog{.path = "/project/runs/a/metrics.csv",
                                       .inode = 11,
                                       .hostFolder = "/run/attempts/1/hosts/here",
                                       .copy = "runs/a/metrics.csv"}));
            QVERIFY(logs[2].state == JobLog::State::Offered);
            QCOMPARE(lists.problems().size(), 1);
        }
    }

    void aNewerListIsReportedAndNotRead() {
        JobLogLists lists;
        lists.add(inHostFolder("logs.jsonl"),
                  sample("logs.jsonl").replace("\"version\": 1", "\"version\": 2"));
        QVERIFY(lists.logs().empty());
        QVERIFY(lists.problems().join('\n').contains(inHostFolder("logs.jsonl")));
    }

    void aCopyCannotLeaveTheRun() {
        JobLogLists lists;
        lists.add(inHostFolder("logs.jsonl"), R"({"copy": "../../a.csv", "state": "offered"})"
                                              "\n"
                                              R"({"copy": "/a.csv", "state": "offered"})"
                                              "\nnot JSON\n");
        QVERIFY(lists.logs().empty());
    }

    void foldersGoByTheNamesThatTheScriptGave() {
        QCOMPARE(folderAsJobWroteIt("attempts/2/hosts/node-0/logs/runs/a"), "runs/a");
        QCOMPARE(folderAsJobWroteIt("attempts/1/hosts/here/logs"), "");
        QCOMPARE(folderAsJobWroteIt("attempts/1/tensors"), "attempts/1/tensors");
    }
};

STEPWATCH_SUITE(TestJobLogLists)
#include "test_job_log_lists.moc"
