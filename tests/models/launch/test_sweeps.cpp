#include "models/base/home.h"
#include "models/config/run/sweep.h"
#include "models/launch/run_control.h"
#include "tests/support/configs.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/suites.h"

#include <QTemporaryDir>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

QString statesOf(const QStringList& folders) {
    QStringList states;
    for (const QString& folder : folders) {
        states << stateName(statusOf(folder).state);
    }
    return states.join(' ');
}

} // namespace

class TestSweeps : public QObject {
    Q_OBJECT

private slots:
    void gridFillsInTheCommand() {
        const RunFile file(json("{'version': 1, 'name': 'a', 'command': ['t', '--lr', '9', '--size=1', "
                                "'{seed}'], 'env': {'S': 's{seed}'},"
                                "'sweep': {'grid': {'--lr': [0.1, 3e-4], '--size': [2], '--new': ['{seed} "
                                "x'], 'seed': [1, 2]}}}"));
        QStringList lines;
        for (const RunFile& member : expandSweep(file)) {
            lines << member.value(run_fields::kEnvironment)["S"].text() + ' ' + member.command().join('|');
            QVERIFY(!isSweep(member));
        }
        QCOMPARE(lines, QStringList({"s1 t|--lr|0.1|--size=2|1|--new|{seed} x",
                                     "s2 t|--lr|0.1|--size=2|2|--new|{seed} x",
                                     "s1 t|--lr|3e-4|--size=2|1|--new|{seed} x",
                                     "s2 t|--lr|3e-4|--size=2|2|--new|{seed} x"}));
        QCOMPARE(expandSweep(file).back().name(), "a lr=3e-4 size=2 new={seed} x seed=2");
    }

    void groupGivesOneRunForEachLayout() {
        QStringList names;
        for (const RunFile& member :
             expandSweep(scriptOf("true", "'sweep': {'strategies': 'multiworker_strategies'}"))) {
            names << member.strategy().name.section('_', -2);
        }
        QCOMPARE(names, QStringList({"2x1_cpu", "2x1_gpu", "2x2_gpu"}));
    }

    void mistakesAreNamed_data() {
        QTest::addColumn<QString>("sweep");
        QTest::addColumn<QString>("expected");
        QTest::newRow("no values") << "'grid': {'--lr': []}" << "--lr needs a list";
        QTest::newRow("unused name") << "'grid': {'lr': [1]}" << "Nothing would vary";
        QTest::newRow("no such group") << "'strategies': 'fast'" << "“fast” is neither";
        QTest::newRow("no slot") << "'grid': {'--lr': [1]}, 'limit': 0" << "from 1 to 1000";
        const QString ten = "[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]";
        QTest::newRow("too many") << QString("'grid': {'-a': %1, '-b': %1, '-c': %1, '-d': %1}").arg(ten)
                                  << "That makes 10000 runs";
    }

    void mistakesAreNamed() {
        QFETCH(QString, sweep);
        QFETCH(QString, expected);
        const QString errors = errorLines(checkRunFile(scriptOf("true", "'sweep': {" + sweep + "}")));
        QVERIFY2(errors.contains(expected), qPrintable(errors));
    }

    /// Nothing of Stepwatch acts here but the runs' own scripts.
    void limitHoldsAndTurnsComeInOrder() {
        const QTemporaryDir workdir;
        RunFile file = scriptOf("until [ -e released-{n} ]; do sleep 0.05; done; [ {n} != 1 ]",
                                "'sweep': {'grid': {'n': [1, 2, 3, 4, 5]}, 'limit': 2}");
        file.set(run_fields::kWorkdir, workdir.path());
        Launches launches;
        const QStringList folders = launches.startAll(file);
        BECOMES(statesOf(folders), "running running queued queued queued");
        QVERIFY(stopRun(folders[2]));
        QCOMPARE(statesOf(folders), "running running stopped queued queued");
        appendTo(workdir.filePath("released-1"), {});
        BECOMES(statesOf(folders), "failed running stopped running queued");
        QVERIFY(stopRun(folders[1]));
        BECOMES(statesOf(folders), "failed stopped stopped running running");
        appendTo(workdir.filePath("released-4"), {});
        appendTo(workdir.filePath("released-5"), {});
        BECOMES(statesOf(folders), "failed stopped stopped finished finished");
        QCOMPARE(QDir(home::runsFolder()).entryList({".sweep-*"}, QDir::Dirs | QDir::Hidden), QStringList());
    }
};

STEPWATCH_SUITE(TestSweeps)
#include "test_sweeps.moc"
