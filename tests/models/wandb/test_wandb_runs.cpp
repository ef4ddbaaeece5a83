#include "models/compare/run_groups.h"
#include "models/console/recorded_console.h"
#include "models/formats/payload_reader.h"
#include "models/hosts/shell_connection.h"
#include "models/runs/run_tree_model.h"
#include "models/runs/tracked_run.h"
#include "models/store/branches.h"
#include "tests/models/watch/watch_fixture.h"
#include "tests/support/ssh_server.h"
#include "tests/support/suites.h"
#include "tests/support/wandb_writer.h"

#include <QAbstractItemModelTester>
#include <QScopeGuard>

using namespace stepwatch;
using namespace stepwatch::test;

class TestWandbRuns : public WatchFixture {
    Q_OBJECT

    static QByteArrayList rows(qint64 first, qint64 end) {
        QByteArrayList records;
        for (const qint64 step : range(first, end)) {
            records << wb::row(step, {{"loss", "1"}});
        }
        return records;
    }

    /// The id is the end of the folder's name.
    QString logIn(const QString& folder) const {
        return path(folder + "/run-" + folder.section('-', -1) + ".wandb");
    }
    void start(const QString& folder, const QByteArrayList& records) const {
        appendTo(logIn(folder), wb::fileOf(records));
    }
    const RunData& dataOf(const QString& folder) const { return *m_catalog->find(path(folder))->data; }

    const QString m_first = "wandb/run-20260101_120000-abc";
    /// By name it comes before the first.
    const QString m_second = "wandb/offline-run-20260102_120000-abc";

private slots:
    void initTestCase_data() {
        QTest::addColumn<Setup>("setup");
        QTest::newRow("notified") << Setup::Notified;
        QTest::newRow("mirrored") << Setup::MirroredMemory;
    }

    void init() {
        QFETCH_GLOBAL(Setup, setup);
        setUp(setup);
    }

    void cleanup() { tearDown(); }

    void startsWithOneIdAreOneRun() {
        start(m_first,
              QByteArrayList{wb::started({.name = "first"}), wb::config({{"lr", "1"}, {"seed", "1"}})} +
                      rows(0, 3)
                  << wb::exited(1));
        start(m_second, QByteArrayList{wb::started({}), wb::config({{"lr", "2"}})} + rows(3, 5));
        start("other/wandb/run-20250101_120000-abc", rows(0, 1));
        watch();
        QCOMPARE(runs(), (QStringList{"other/wandb/run-20250101_120000-abc", m_first}));
        QCOMPARE(points(m_first), 5);
        QCOMPARE(dataOf(m_first).scalars.size(), 1);
        QCOMPARE(dataOf(m_first).label, "first");
        QCOMPARE(dataOf(m_first).hparams, (QVariantMap{{"lr", 2.0}, {"seed", 1.0}}));
        QCOMPARE(dataOf(m_first).tracked.end, TrackerFacts::End::None);
        QCOMPARE(dataOf(m_first).consoleFiles, (QStringList{logIn(m_first), logIn(m_second)}));
    }

    void theRunFollowsItsEarliestStart() {
        start(m_second, rows(3, 5));
        watch();
        start(m_first, rows(0, 3));
        BECOMES(points(m_first), 5);
        BECOMES(runs(), QStringList{m_first});
        remove(path(m_first));
        BECOMES(points(m_second), 2);
        BECOMES(runs(), QStringList{m_second});
    }

    void onlyARestartFromACheckpointSupersedes() {
        const auto withoutTimes = [](qint64 first, qint64 end) {
            QByteArrayList records;
            for (const qint64 step : range(first, end)) {
                records << wb::field(2, wb::items({{"loss", "1"}, {"_step", QByteArray::number(step)}}));
            }
            return records;
        };
        for (const auto& [id, from] : {std::pair(QString("zero"), 0), {QString("saved"), 5}}) {
            start("wandb/run-20260101_120000-" + id, withoutTimes(0, 10));
            start("wandb/run-20260102_120000-" + id, withoutTimes(from, 10));
        }
        watch();
        const auto supersedes = [this](const QString& id) {
            return std::ranges::any_of(
                piecesOf(*dataOf("wandb/run-20260101_120000-" + id).scalars.at(0).series),
                &ScalarSeries::Segment::isSuperseded);
        };
        QVERIFY(supersedes("saved"));
        QVERIFY(!supersedes("zero"));
    }

    void theRunsOtherFilesAreNoLogs() {
        const QString table = "step,loss\n1,2\n2,1\n";
        start(m_first, rows(0, 2));
        appendTo(path("wandb/latest-run/run-abc.wandb"), wb::fileOf(rows(0, 2)));
        appendTo(path("renamed/run-def.wandb"), wb::fileOf(rows(0, 2)));
        for (const QString& name :
             QStringList{m_first + "/files/media/a.csv", m_first + "/logs/a.csv", "renamed/files/a.csv",
                         "logs/a.csv", "wandb/run-20260103_120000-soon/files/a.csv"}) {
            appendTo(path(name), table.toUtf8());
        }
        watch();
        QCOMPARE(runs(), (QStringList{"logs", "renamed", m_first}));
    }

    void aHiddenFolderIsFollowedHereAndOverSsh() {
        // The source in memory has no hidden names, so its turn goes to SSH.
        std::optional<SshServer> server;
        const QString here = m_folder->path();
        const QString folder = ".wandb/run-20260101_120000-abc";
        const QString log = here + '/' + folder + "/run-abc.wandb";
        m_root = m_memory ? "box:" + here : here;
        if (std::exchange(m_memory, nullptr)) {
            server.emplace();
        }
        const auto close = qScopeGuard([&] {
            m_catalog.reset();
            ShellConnection::closeAll();
            m_root = here;
        });
        const QByteArray file = wb::fileOf(
            rows(0, 9) << wb::row(9, {{"loss", "1"}, {"i", "{'_type': 'image-file', 'path': 'a.png'}"}}));
        appendTo(log, file.first(7));
        appendTo(here + '/' + folder + "/files/a.png", "pixels");
        QVERIFY(QFile::link(paths::name(folder), here + "/.wandb/latest-run"));
        m_catalog->addRoot(m_root);
        BECOMES(runs(), QStringList{folder});
        appendTo(log, file.sliced(7).chopped(1));
        BECOMES(steps(folder), range(0, 9));
        appendTo(log, file.last(1));
        BECOMES(steps(folder), range(0, 10));
        const PayloadEntry& image = dataOf(folder).media.at(0);
        QCOMPARE(
            readMedia(*m_catalog->find(path(folder))->source, (*image.refs)[0], *image.kind).value().items,
            {"pixels"});
        QCOMPARE(m_catalog->warnings(), QStringList());
    }

    void factsNameFilterAndGroupTheRuns() {
        start("wandb/run-20260101_120001-a",
              {wb::started({"one", "vision", "sweep", {"best"}}), wb::exited(0)});
        start("wandb/run-20260101_120002-b", {wb::started({"two", "vision", "alone"}), wb::exited(3)});
        start("wandb/run-20260101_120003-c", {wb::started({"three", "vision", "sweep"})});
        start("wandb/run-20260101_120004-d", {wb::started({"four", "text"})});
        RunSet set(*m_catalog);
        RunTreeModel tree(set);
        const QAbstractItemModelTester tester(&tree);
        watch();
        const std::function<QString(const QModelIndex&)> outline = [&](const QModelIndex& parent) {
            QStringList names;
            for (int row = 0; row < tree.rowCount(parent); ++row) {
                const QModelIndex child = tree.index(row, 0, parent);
                names << child.data().toString() +
                             (tree.hasChildren(child) ? '(' + outline(child) + ')' : QString());
            }
            return names.join(' ');
        };
        QCOMPARE(outline({}), "wandb(vision(sweep(one three) two) text(four))");
        QCOMPARE(describe(stepwatch::statusOf(set.rows()[1].run).value()), "Failed (exit 3)");
        QVERIFY(!stepwatch::statusOf(set.rows()[2].run));
        const RunGroup group = groupRuns(set.rows(), {Grouping::By::TrackerGroup})->front();
        QCOMPARE(group.name, "sweep");
        QCOMPARE(group.members, (std::vector<std::size_t>{0, 2}));
        for (const auto& [typed, shown] : {std::pair("best", "one"),
                                           {"sweep", "wandb(sweep(one three))"},
                                           {"vision", ""},
                                           {"project=vision", "wandb(sweep(one three) two)"}}) {
            set.setFilter(typed);
            QCOMPARE(outline({}), shown);
        }
    }

    void theConsoleJoinsFragmentsAndStarts() {
        start(m_first, {wb::printed("epoch"), wb::row(0, {}), wb::printed(" 1\ncut")});
        const QByteArray file = wb::fileOf({wb::printed("again\n"), wb::printed("and on to the end\n")});
        appendTo(logIn(m_second), file.chopped(3));
        const auto textOf = [](const Source& console) {
            return console.readOne({"", 0, console.examineOne("").size}).value();
        };
        const RecordedConsole console(m_probe, {logIn(m_first), logIn(m_second)});
        QCOMPARE(textOf(console), "epoch 1\ncut\nagain\n");
        appendTo(logIn(m_second), file.last(3));
        QCOMPARE(textOf(console), "epoch 1\ncut\nagain\nand on to the end\n");
        QCOMPARE(textOf(RecordedConsole(m_probe, {logIn(m_second)}, 16)), "the end\n");
    }
};

STEPWATCH_SUITE(TestWandbRuns)
#include "test_wandb_runs.moc"
