#include "models/base/home.h"
#include "models/compare/run_table_model.h"
#include "models/hosts/host.h"
#include "models/launch/journal.h"
#include "models/launch/run_control.h"
#include "models/launch/run_marker.h"
#include "models/runs/run_set.h"
#include "models/sources/schemes.h"
#include "models/text/config_file.h"
#include "tests/support/configs.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/program.h"
#include "tests/support/suites.h"

#include <QScopeGuard>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <csignal>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

Journal journalOf(const QString& folder) {
    return readJournal(
        *sourceFor(Location::parse(folder)),
        readRunMarker(*sourceFor(Location::parse(folder)), Location::parse(folder)).value().layout);
}

/// As the window lists the runs under a folder.
struct Listed {
    explicit Listed(const QString& root) {
        catalog.addRoot(root);
        std::ignore = QTest::qWaitFor([this] { return !catalog.isLoading(); }, 30'000);
    }

    const ListedRun& run(const QString& folder) const { return *list.find(folder); }

    QVariant duration(const QString& folder) const {
        RunTableModel table;
        table.setRuns({run(folder)});
        return table.index(0, table.columnOf("duration")).data(RunTableModel::kValueRole);
    }

    RunCatalog catalog;
    RunSet list{catalog};
};

} // namespace

/// What happens to runs that wait for their turn.
class TestQueueing : public QObject {
    Q_OBJECT

    QString project() const { return m_scratch->filePath("project"); }
    bool inProject(const QString& script) const {
        return QProcess::execute("sh", {"-ec", "cd \"$0\"; " + script, project()}) == 0;
    }
    void release(int member) const { appendTo(project() + "/released-" + QString::number(member), {}); }

    /// Each member prints its number, and waits for release().
    RunFile heldSweep(const QString& numbers, const QString& first = {}) const {
        RunFile file = scriptOf(first + "echo {n}; until [ -e released-{n} ]; do sleep 0.05; done",
                                "'name': 'held', 'sweep': {'grid': {'n': [" + numbers + "]}}");
        file.set(run_fields::kWorkdir, project());
        return file;
    }

    /// A run that was launched at second 1000, with a journal for each attempt.
    QString folderWith(const QStringList& journals) const {
        RunMarker marker{"made up",
                         QDateTime::fromSecsSinceEpoch(1000),
                         {m_scratch->filePath("run"), 0, "h"},
                         {{"output", "h"}}};
        for (const QString& journal : journals) {
            ++marker.layout.attempt;
            appendTo(marker.layout.journal(), journal.toUtf8());
        }
        return saveJson(marker.toJson(), marker.layout.marker()) ? marker.layout.root : QString();
    }

    /// The sampler of a host `h` wrote it at the first and the last of these seconds.
    static bool writeSamples(const QString& folder, int attempt, qint64 first, qint64 last) {
        QFile file(RunLayout{folder, attempt, "h"}.hostFolder() + "/cpu.csv");
        QString text = "timestamp, utilization.cpu [%], memory.used [MiB], memory.total [MiB]\n";
        for (const qint64 time : {first, last}) {
            text += QString::number(time) + ".000, 5, 1, 2\n";
        }
        return file.open(QIODevice::WriteOnly) && file.write(text.toUtf8()) > 0 && file.flush() &&
               file.setFileTime(QDateTime::fromSecsSinceEpoch(last), QFile::FileModificationTime);
    }

    std::optional<QTemporaryDir> m_scratch;
    std::optional<Launches> m_launches;

private slots:
    void init() {
        m_scratch.emplace();
        m_launches.emplace();
        qputenv("STEPWATCH_HOME", m_scratch->filePath("home").toUtf8());
        appendTo(project() + "/src/model.py", "lr = 1\n");
    }

    void cleanup() { m_launches.reset(); }

    void editWhileQueuedIsRecordedAndFlagged_data() {
        QTest::addColumn<bool>("isRepository");
        QTest::newRow("repository") << true;
        QTest::newRow("plain folder") << false;
    }

    void editWhileQueuedIsRecordedAndFlagged() {
        QFETCH(bool, isRepository);
        QVERIFY(!isRepository ||
                inProject("git init -q && git add . && git -c user.name=t -c user.email=t@localhost "
                          "-c commit.gpgsign=false commit -qm first"));
        // What the members write themselves is no change of the code.
        const QStringList folders = m_launches->startAll(
            heldSweep("1, 2, 3", "mkdir out-{n}; cp src/model.py out-{n}; echo {n} >args.yaml; "));
        release(1);
        BECOMES(consoleOf(folders[1]), "2\n");
        QCOMPARE(call({"status", folders[1]}).err, "");
        overwrite(project() + "/src/model.py", "lr = 2\n");
        release(2);
        BECOMES(consoleOf(folders[2]), "3\n");

        QCOMPARE(textOf(folders[1] + "/git-diff.patch"), "");
        QCOMPARE(textOf(folders[2] + "/git-diff.patch").endsWith("-lr = 1\n+lr = 2\n"), isRepository);
        QCOMPARE(textOf(folders[2] + "/git-state.txt").contains(" M src/model.py\n"), isRepository);
        const Outcome status = call({"status", folders[0], "--json"});
        QVERIFY2(status.err.contains("version 1 of 2") && status.out.contains("\"code_differs\": true"),
                 qPrintable(status.out + status.err));
        QVERIFY(call({"runs"}).out.contains("n=3 [code version 2 of 2]"));
        const Listed listed(home::runsFolder());
        QCOMPARE(listed.run(folders[1]).codeVersion, CodeVersion({1, 2}));
        QCOMPARE(listed.run(folders[2]).codeVersion, CodeVersion({2, 2}));
    }

    void waitWarnsOfDifferentCode() {
        QVERIFY(saveJson(heldSweep("1, 2", "echo x >>src/model.py; touch released-{n}; ").json(),
                         project() + "/run.json"));
        const Outcome outcome = call({"launch", project() + "/run.json", "--wait"});
        QCOMPARE(outcome.status, 0);
        QVERIFY2(outcome.err.contains("ran 2 versions of the code"), qPrintable(outcome.err));
    }

    void configsCountAndOutputsDoNot_data() {
        QTest::addColumn<QString>("changed");
        QTest::addColumn<bool>("differs");
        for (const char* input : {"zero3.json", "conf/a.yaml", "conf/metrics.yaml", "params.yaml",
                                  "tracked.json", "outputs/old/config.yaml"}) {
            QTest::newRow(input) << input << true;
        }
        QTest::newRow("outputs")
            << "results.json accuracy.json spelled.json exp/config.yaml trial/config.yaml "
               "lightning_logs/version_0/hparams.yaml outputs/new/config.yaml samples/1.json"
            << false;
    }

    void configsCountAndOutputsDoNot() {
        QFETCH(QString, changed);
        QFETCH(bool, differs);
        appendTo(project() + "/src/train.py", "json.dump(scores, open('spelled.json', 'w'))\n");
        appendTo(project() + "/make_config.py", "json.dump(config, open('zero3.json', 'w'))\n");
        QVERIFY(
            inProject("touch results.json accuracy.json spelled.json tracked.json; git init -q; git add .; "
                      "mkdir -p conf exp trial samples outputs/old outputs/new lightning_logs/version_0; "
                      "touch trial/last.ckpt " +
                      changed));
        RunFile file = heldSweep("1, 2", "echo {n} | tee -a $CHANGED; touch released-{n}; ");
        file.set(run_fields::kEnvironment, Json::object({{"CHANGED", changed}}));
        file.set(run_fields::kCommand,
                 Json::strings(file.command()
                               << "--deepspeed" << "zero3.json" << "--from=outputs/old/config.yaml"
                               << "--out" << "accuracy.json" << "--output_dir=exp"));
        QVERIFY(saveJson(file.json(), m_scratch->filePath("run.json")));
        const Outcome outcome = call({"launch", m_scratch->filePath("run.json"), "--wait"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.err.contains("ran 2 versions of the code"), differs);
    }

    void durationBeginsWithTheJob() {
        const QStringList folders = m_launches->startAll(heldSweep("1, 2, 3"));
        QVERIFY(stopRun(Location::parse(folders[2])));
        release(2);
        release(1);
        BECOMES(statusOf(folders[1]).state, RunState::Finished);
        const LaunchedRun second = runAt(folders[1]);
        QVERIFY(second.started >= runAt(folders[0]).ended.value() && second.ended > second.started);
        const Listed listed(home::runsFolder());
        QCOMPARE(listed.duration(folders[1]), *second.ended - *second.started);
        QVERIFY(!listed.duration(folders[2]).isValid());
    }

    void durationLeavesOutTheWaitsBetweenAttempts() {
        const QString folder = folderWith(
            {"started 2000\nended 2010\n", "started 3000\n", "started 4000.5\nexited 0\nended 4021\ndone\n"});
        QVERIFY(writeSamples(folder, 2, 3000, 3100));
        QCOMPARE(Listed(folder).duration(folder), 10 + 100 + 20.5);
    }

    void olderFolderTakesItsStartFromItsSamples() {
        const QString folder = folderWith({"queued\nexited 0\ndone\n"});
        QVERIFY(writeSamples(folder, 1, 1'700'000'000, 1'700'000'021));
        QCOMPARE(Listed(folder).duration(folder), 21.0);
    }

    void limitHoldsWhenAStartScriptIsKilled_data() {
        QTest::addColumn<bool>("alsoTheJobsParent");
        QTest::newRow("the supervisor") << false;
        QTest::newRow("all of its shells") << true;
    }

    void limitHoldsWhenAStartScriptIsKilled() {
        QFETCH(bool, alsoTheJobsParent);
        const QStringList folders =
            m_launches->startAll(heldSweep("1, 2", "mkdir only-one || echo crowded; "));
        BECOMES(consoleOf(folders[0]), "1\n");
        const Journal journal = journalOf(folders[0]);
        kill(static_cast<pid_t>(journal.supervisor->pid), SIGKILL);
        for (const Process& process : liveProcesses()) {
            if (alsoTheJobsParent && process.id == journal.job) {
                kill(static_cast<pid_t>(process.parent), SIGKILL);
            }
        }
        QTest::qWait(2000); // the next in line looks twice a second
        QCOMPARE(statusOf(folders[1]).state, RunState::Queued);
        QVERIFY(inProject("rmdir only-one"));
        release(1);
        BECOMES(consoleOf(folders[1]), "2\n");
    }

    void queueEndsWhenItsLocksFail() {
        appendTo(m_scratch->filePath("bin/flock"),
                 "#!/bin/sh\n[ \"$1\" != -n ] || { echo No locks available >&2; exit 71; }\n");
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&path] { qputenv("PATH", path); });
        QVERIFY(inProject("chmod +x ../bin/flock"));
        qputenv("PATH", m_scratch->filePath("bin:").toUtf8() + path);
        for (const QString& folder : m_launches->startAll(heldSweep("1, 2"))) {
            BECOMES(describe(statusOf(folder)), "Failed (exit 126)");
            QCOMPARE(consoleOf(folder), "No locks available\n");
        }
    }

    void fullDiskTellsWhichMembersStarted_data() {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<int>("started");
        const QString noSpace = "trap '' XFSZ; ulimit -f 0";
        QTest::newRow("no write succeeds") << noSpace << 2;
        QTest::newRow("no file can be made") << "rm -r attempts/1/hosts" << 2;
        QTest::newRow("from the first") << noSpace << 0;
    }

    void fullDiskTellsWhichMembersStarted() {
        QFETCH(QString, fault);
        QFETCH(int, started);
        // The fault strikes as one member is being started.
        appendTo(m_scratch->filePath("bin/setsid"),
                 QString("#!/bin/sh\ncase $PWD in *-n-%1-*) %2 2>/dev/null ;; esac\nexec %3 \"$@\"\n")
                     .arg(QString::number(started + 1), fault, QStandardPaths::findExecutable("setsid"))
                     .toUtf8());
        QVERIFY(inProject("chmod +x ../bin/setsid; touch released-3 released-4"));
        QVERIFY(saveJson(heldSweep("1, 2, 3, 4", "echo {n} >>ran; ").json(), project() + "/run.json"));
        const Outcome outcome = call({"launch", project() + "/run.json"},
                                     {"env", "PATH=" + m_scratch->filePath("bin:") + qgetenv("PATH")});
        QStringList left;
        for (const QFileInfo& folder :
             QDir(home::runsFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            left << folder.filePath();
        }
        m_launches->adopt(left);
        QCOMPARE(outcome.status, 1);
        QCOMPARE(left.size(), started);
        QVERIFY2(outcome.err.contains(started > 0 ? "Only the first 2 of the sweep's 4 runs started"
                                                  : "did not start") &&
                     outcome.err.contains(left.join('\n')),
                 qPrintable(outcome.err));
        release(1);
        release(2);
        BECOMES(QDir(home::runsFolder()).entryList({".sweep-*"}, QDir::Dirs | QDir::Hidden), QStringList());
        QCOMPARE(textOf(project() + "/ran"), started > 0 ? "1\n2\n" : "");
    }
};

STEPWATCH_SUITE(TestQueueing)
#include "test_queueing.moc"
