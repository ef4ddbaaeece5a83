#include "models/launch/backend.h"
#include "models/launch/run_control.h"
#include "models/launch/slurm/slurm_queue.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/suites.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace stepwatch;
using namespace stepwatch::test;

/// A stored Slurm run whose marker names no backend, as the release wrote it. Stand-ins play Slurm's
/// commands, and tests/interop has the real ones.
class TestSlurmFolders : public QObject {
    Q_OBJECT

    QString folder() const { return m_scratch->filePath("20261225-115027-sample-0a1b2c"); }
    QString calls() const { return textOf(m_scratch->filePath("calls")); }

    /// The script runs in the scratch folder.
    void standIn(const QString& name, const QByteArray& script) const {
        const QString path = m_scratch->filePath(name);
        overwrite(path, "#!/bin/sh\ncd \"${0%/*}\"\n" + script + '\n');
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
    }

    const QByteArray m_path = qgetenv("PATH");
    std::optional<QTemporaryDir> m_scratch;

private slots:
    void init() {
        m_scratch.emplace();
        qputenv("STEPWATCH_HOME", m_scratch->filePath("home").toUtf8());
        qputenv("PATH", m_scratch->path().toUtf8() + ':' + m_path);
        QCOMPARE(QProcess::execute("cp", {"-r", dataPath("launch/layout-2-slurm"), folder()}), 0);
        overwrite(m_scratch->filePath("state"), "RUNNING");
        standIn("squeue", "echo \"@job@17|$(cat state)|n1|0|None@in@" + folder().toUtf8() + "@end@\"");
        standIn("scancel", "echo scancel \"$@\" >>calls; echo CANCELLED >state");
        standIn("scontrol", "echo scontrol \"$@\" >>calls; echo PENDING >state");
        forgetSlurmAnswers({});
    }

    void opensAndStops() {
        const LaunchedRun run = runAt(folder());
        QCOMPARE(run.status.detail, "It runs on n1.");
        QCOMPARE(run.backend->describeJob(run.jobId), "Slurm job 17");
        QCOMPARE(errorMessage(stopRun(Location::parse(folder()))), "");
        QCOMPARE(calls(), "scancel 17\n");
        QCOMPARE(statusOf(folder()).state, RunState::Stopped);
    }

    void requeues() {
        QCOMPARE(errorMessage(requeueRun(Location::parse(folder()))), "");
        QCOMPARE(calls(), "scontrol requeue 17\n");
        QCOMPARE(statusOf(folder()).state, RunState::Queued);
    }

    void logTellsTheEndInAnyWords_data() {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QString>("expected");
        QTest::newRow("the release's lines")
            << QByteArray(
                   "Stepwatch: srun lost the other nodes, with status 9\nStepwatch: attempt 1 has ended\n")
            << "Failed (exit 9)";
        QTest::newRow("other words") << QByteArray("Weg [nodes-lost 9]\nAus [attempt-ends 1]\n")
                                     << "Failed (exit 9)";
        QTest::newRow("another attempt's end") << QByteArray("Aus [attempt-ends 2]\n") << "Running";
        QTest::newRow("before the latest beginning")
            << QByteArray("Weg [nodes-lost 9]\nLos [attempt-begins 1]\nAus [attempt-ends 1]\n") << "Failed";
    }

    void logTellsTheEndInAnyWords() {
        QFETCH(QByteArray, log);
        appendTo(folder() + "/slurm.log", log);
        QTEST(describe(statusOf(folder())), "expected");
    }
};

STEPWATCH_SUITE(TestSlurmFolders)
#include "test_slurm_folders.moc"
