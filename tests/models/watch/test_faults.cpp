#include "models/watch/run_catalog.h"
#include "models/workspace/workspace_file.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/resource_limit.h"
#include "tests/support/suites.h"

#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

#include <csignal>
#include <random>
#include <sys/wait.h>
#include <unistd.h>

using namespace stepwatch;
using namespace stepwatch::test;

/// Faults that only this machine's disk and kernel can bring about.
class TestFaults : public QObject {
    Q_OBJECT

    QString log(const QString& run) const { return m_folder->filePath(run + "/events.out.tfevents.1"); }

    qint64 points(const QString& run) const {
        const Run* found = m_catalog->find(m_folder->filePath(run));
        return found != nullptr ? qint64(found->data->pointCount()) : -1;
    }

    void watch() { m_catalog->addRoot(m_folder->path()); }

    std::optional<QTemporaryDir> m_folder;
    std::optional<RunCatalog> m_catalog;

private slots:
    void init() {
        m_folder.emplace();
        m_catalog.emplace();
        appendTo(log("other"), scalarRecords("loss", 0, 3));
    }

    void cleanup() { m_catalog.reset(); }

    void aDeviceTakesThePlaceOfALog() {
        appendTo(log("one"), scalarRecords("loss", 0, 2));
        watch();
        BECOMES(points("one"), 2);
        QVERIFY(QFile::remove(log("one")) && QFile::link("/dev/zero", log("one")));
        appendTo(log("other"), scalarRecords("loss", 3, 4));
        BECOMES(points("one"), -1);
        BECOMES(points("other"), 4);
    }

    void fileDescriptorsRunOutForAWhile() {
        watch();
        BECOMES(points("other"), 3);
        QFile file(log("other"));
        QVERIFY(file.open(QIODevice::Append | QIODevice::Unbuffered));
        {
            const ResourceLimit none(RLIMIT_NOFILE, 3);
            file.write(scalarRecords("loss", 3, 9));
            BECOMES((m_catalog->warnings() + m_catalog->errors()).join("").contains("Too many open files"),
                    true);
            QCOMPARE(points("other"), 3);
        }
        BECOMES(points("other"), 9);
        BECOMES(m_catalog->warnings() + m_catalog->errors(), QStringList());
    }

    void aKillDuringASaveLeavesAWholeFile() {
        const QString path = m_folder->filePath("a.stepwatch");
        std::array<Workspace, 2> versions;
        for (int run = 0; run < 300; ++run) {
            versions[1].runs[QString("/logs/%1").arg(run)].note = QString(1000, 'n');
        }
        QVERIFY(saveWorkspace(versions[0], path).has_value());
        std::mt19937 chance(1);
        for (int round = 0; round < 25; ++round) {
            const pid_t child = fork();
            if (child == 0) {
                for (std::size_t turn = 0;; ++turn) {
                    std::ignore = saveWorkspace(versions.at(turn % 2), path);
                }
            }
            QVERIFY(child > 0);
            QThread::usleep(chance() % 40'000);
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
            const Result<Workspace> saved = loadWorkspace(path);
            QVERIFY(saved && (saved->runs.isEmpty() || saved->runs == versions[1].runs));
        }
    }
};

STEPWATCH_SUITE(TestFaults)
#include "test_faults.moc"
