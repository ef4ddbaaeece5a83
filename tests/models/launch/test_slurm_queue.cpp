#include "models/launch/slurm/slurm_queue.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/suites.h"

#include <QTemporaryDir>

using namespace stepwatch;
using namespace stepwatch::test;

/// With stand-ins, since a real database cannot be made to lag. tests/interop has the real Slurm.
class TestSlurmQueue : public QObject {
    Q_OBJECT

    void standIn(const QString& name, const QByteArray& script) const {
        overwrite(m_tools.filePath(name), "#!/bin/sh\n" + script + '\n');
        QVERIFY(QFile::setPermissions(m_tools.filePath(name),
                                      QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
    }

    static QString stateOf(const QString& id) {
        return findSlurmJob({}, id, "run").value().value_or(SlurmJob()).state;
    }

    QTemporaryDir m_tools;

private slots:
    void initTestCase() {
        standIn("squeue", "true");
        qputenv("PATH", m_tools.path().toUtf8() + ':' + qgetenv("PATH"));
    }

    void accountingIsAskedUntilItKnowsTheEnd() {
        standIn("sacct", "echo 'RUNNING|/runs/run'");
        QCOMPARE(stateOf("1"), "");
        standIn("sacct", "echo 'Connection refused' >&2; exit 1");
        QCOMPARE(stateOf("2"), "");
        standIn("sacct", "echo Welcome; echo 'CANCELLED by 7|/runs/run'");
        BECOMES(stateOf("1") + ' ' + stateOf("2"), "CANCELLED CANCELLED");
        standIn("sacct", "exit 1");
        QCOMPARE(stateOf("1"), "CANCELLED");
    }
};

STEPWATCH_SUITE(TestSlurmQueue)
#include "test_slurm_queue.moc"
