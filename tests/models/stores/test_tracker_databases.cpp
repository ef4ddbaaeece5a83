#include "models/formats/payload_reader.h"
#include "models/store/run_builder.h"
#include "models/watch/copied_runs.h"
#include "tests/models/stores/store_fixture.h"
#include "tests/models/stores/store_writer.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QtEndian>

using namespace stepwatch;
using namespace stepwatch::test;

class TestTrackerDatabases : public StoreFixture {
    Q_OBJECT

    const StoreWriter& mlflow() {
        m_writer.emplace(path("mlflow.db"));
        m_writer->createMlflow();
        return *m_writer;
    }

    const StoreWriter& trackio() {
        m_writer.emplace(path("p.db"), "WAL");
        m_writer->createTrackio();
        return *m_writer;
    }

    QString fragment(int number) const {
        return path(QString("inbox/0123456789abcdef/0000000%1.jsonl").arg(number));
    }

    /// As StoreWriter::addTrackioRows has them.
    static QByteArray fragmentLines(int first, int end, const QString& json = R"({"loss":1})") {
        QString lines;
        for (int step = first; step < end; ++step) {
            lines +=
                QString(
                    R"({"kind":"metric","project":"p","run":"a","run_id":"A","step":%1,"log_id":"a%1","metrics":%2})")
                    .arg(step)
                    .arg(json) +
                '\n';
        }
        return lines.toUtf8();
    }

    /// The total of each histogram of the first run, or -1 for one that cannot be read.
    QList<double> histogramCounts() const {
        QList<double> counts;
        for (const PayloadEntry& entry : data().payloads) {
            for (const PayloadRef& ref : entry.sortedRefs()) {
                const Result<Distribution> read =
                    readHistogram(*m_catalog->runs().begin()->second->source, ref);
                counts << (read ? read->count : -1);
            }
        }
        return counts;
    }

    std::optional<StoreWriter> m_writer;

private slots:
    void initTestCase_data() { addSetups(); }
    void init() { setUp(); }
    void cleanup() {
        tearDown();
        m_writer.reset();
    }

    void mlflowGivesAllThatItRecords() {
        const QString id(32, 'a');
        mlflow().addMlflowRun(id, "first");
        m_writer->run(
            QString(
                "INSERT INTO metrics VALUES ('m', 0, 1, '%1', 0, 1), ('m', 1.7976931348623157e308, 1, '%1', "
                "1, 0),"
                "  ('m', -1.7976931348623157e308, 1, '%1', 2, 0), ('system/mine', 2, 1, '%1', -1, 0),"
                "  ('system/gpu_1_memory_usage_megabytes', 1048.576, 1700000000000, '%1', 0, 0);"
                "INSERT INTO params VALUES ('lr', '1e-3', '%1'), ('amp', 'False', '%1'), ('id', '007', '%1'),"
                "  ('api_key', 'private', '%1');"
                "INSERT INTO tags VALUES ('team', 'vision', '%1'), ('password', 'private', '%1'),"
                "  ('mlflow.loggedImages', 'True', '%1');"
                "UPDATE runs SET status = 'FAILED'")
                .arg(id));
        const QString image = "mlruns/1/" + id + "/artifacts/images/val~x+step+3+timestamp+5+u.png";
        appendTo(path(image), "png");
        watch();
        QCOMPARE(runs(), QStringList{"mlflow.db/shapes/first=4"});
        QCOMPARE(scalars(), (QStringList{"m 0:nan 1:inf 2:-inf", "system/mine -1:2"}));
        QCOMPARE(data().hparams,
                 (QVariantMap{{"lr", 0.001}, {"amp", false}, {"id", "007"}, {"api_key", "***"}}));
        QCOMPARE(data().tracked,
                 (TrackerFacts{
                     "MLflow", "shapes", {}, {"password=***", "team=vision"}, TrackerFacts::End::Failed}));
        QCOMPARE(data().label, "first");
        QCOMPARE(reading("gpu1", Reading::Memory), 1000.0);
        QCOMPARE(images(), QStringList{"val/x 3 " + image});
    }

    void mlflowRunsComeAndGoWithoutAFreshRead() {
        mlflow().addMlflowRun("r1", "trial", 5);
        m_writer->addLosses("r1", 0, 3);
        watch();
        const quint64 lineage = data().scalars.at(0).series->lineage();
        m_writer->addMlflowRun("r2", "trial", 6);
        m_writer->addLosses("r2", 0, 1);
        BECOMES(runs(), (QStringList{"mlflow.db/shapes/trial=3", "mlflow.db/shapes/trial (2)=1"}));
        m_writer->run("UPDATE runs SET lifecycle_stage = 'deleted' WHERE run_uuid = 'r1'");
        BECOMES(runs(), QStringList{"mlflow.db/shapes/trial (2)=1"});
        m_writer->run("UPDATE experiments SET lifecycle_stage = 'deleted'");
        BECOMES(runs(), QStringList());
        m_writer->run(
            "BEGIN; UPDATE experiments SET lifecycle_stage = 'active', name = '/Users/../x';"
            "UPDATE runs SET lifecycle_stage = 'active', name = 'best' WHERE run_uuid = 'r1'; COMMIT");
        BECOMES(runs(), (QStringList{"mlflow.db/Users/_/x/best=3", "mlflow.db/Users/_/x/trial=1"}));
        QCOMPARE(data().scalars.at(0).series->lineage(), lineage);
        QCOMPARE(m_catalog->warnings(), QStringList());
    }

    void namesakesNeverShareAnId() {
        mlflow().addMlflowRun("r1", "a (2)", 1);
        m_writer->addMlflowRun("r2", "a", 2);
        m_writer->addMlflowRun("r3", "a", 3);
        m_writer->addLosses("r3", 0, 1);
        watch();
        QCOMPARE(runs(), (QStringList{"mlflow.db/shapes/a=0", "mlflow.db/shapes/a (2)=0",
                                      "mlflow.db/shapes/a (3)=1"}));
    }

    void aReplacedFileIsReadAfresh() {
        mlflow().addMlflowRun("r1", "old");
        m_writer->addLosses("r1", 0, 3);
        watch();
        m_writer.reset();
        QVERIFY(QFile::remove(path("mlflow.db")));
        mlflow().addMlflowRun("r2", "new");
        m_writer->addLosses("r2", 0, 5);
        BECOMES(runs(), QStringList{"mlflow.db/shapes/new=5"});
        overwrite(path("mlflow.db"), "no database");
        BECOMES(runs(), QStringList());
    }

    void aCopyThatIsUnderWayIsMendedWhenItEnds() {
        mlflow().addMlflowRun("r1", "first");
        m_writer->addLosses("r1", 0, 500);
        QFile original(path("mlflow.db"));
        QVERIFY(original.open(QIODevice::ReadOnly));
        appendTo(path("copy/mlflow.db"), original.read(original.size() / 2));
        watch("copy");
        QCOMPARE(m_catalog->warnings().size(), 1);
        appendTo(path("copy/mlflow.db"), original.readAll());
        BECOMES(m_catalog->warnings(), QStringList());
        BECOMES(runs(), QStringList{"mlflow.db/shapes/first=500"});
    }

    void rowsThatCannotBeFoundAgainEndTheLoad() {
        mlflow().addMlflowRun("r1", "first");
        m_writer->addLosses("r1", 0, 40'000); // more than a portion on this machine
        QFile file(path("mlflow.db"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QByteArray bytes = file.readAll();
        // Each key of an inner page becomes 1, so a search ends at the last page.
        for (qsizetype page = 0; page < bytes.size(); page += 512) {
            const auto numberAt = [&](qsizetype at) {
                return qFromBigEndian<quint16>(bytes.constData() + page + at);
            };
            for (int cell = 0; bytes.at(page) == 5 && cell < numberAt(3); ++cell) {
                qsizetype at = page + numberAt(12 + 2 * cell) + 4;
                for (; (bytes.at(at) & 0x80) != 0; ++at) {
                    bytes[at] = '\x80';
                }
                bytes[at] = 1;
            }
        }
        overwrite(path("mlflow.db"), bytes);
        m_catalog->addRoot(m_folder->path());
        BECOMES(m_catalog->isLoading(), false);
        BECOMES(m_catalog->warnings(),
                QStringList{path("mlflow.db") + " is damaged: its rows are out of order."});
        QCOMPARE_GT(data().pointCount(), 20'000U);
    }

    void aPathCanNameRunsOfTheFile() {
        mlflow().addMlflowRun("r1", "first");
        m_writer->addMlflowRun("r2", "second");
        watch("mlflow.db/shapes");
        QCOMPARE(runs(), (QStringList{"first=0", "second=0"}));
        watch("mlflow.db/shapes/second");
        m_writer->addLosses("r2", 0, 2);
        BECOMES(runs(), QStringList{".=2"});
        watch("mlflow.db/shapes/third");
        QCOMPARE(runs(), QStringList());
        QCOMPARE(m_catalog->errors(),
                 QStringList{path("mlflow.db") + " has no run or project called “shapes/third”."});
    }

    void otherDatabasesAreNoRuns() {
        StoreWriter(path("optuna.db")).run("CREATE TABLE metrics (name, value)");
        appendTo(path("Thumbs.db"), QByteArray(1000, 'x'));
        watch();
        QCOMPARE(runs(), QStringList());
        QCOMPARE(m_catalog->warnings(), QStringList());
    }

    void aWalIsFollowedAndAtRestNothingIsRead() {
        m_writer.emplace(path("p.db"), "WAL");
        watch("p.db");
        m_writer->createTrackio();
        m_writer->addTrackioRows("a", 0, 2);
        BECOMES(runs(), QStringList{"p/a=2"});
        const auto readsForASecond = [this] {
            const qint64 before = m_probe->bytesRead;
            QTest::qWait(1200);
            return m_probe->bytesRead != before;
        };
        QTest::qWait(2000);
        BECOMES(readsForASecond(), false);
        m_writer->addTrackioRows("a", 2, 3);
        BECOMES(runs(), QStringList{"p/a=3"});
    }

    void trackioGivesAllThatItRecords() {
        trackio().setTrackioConfig("a", R"({"m":{"sizes":[1,{"b":"c"}],"no":null},"_Group":"g","old":1})");
        m_writer->setTrackioConfig("a", R"({"m":{"sizes":[1,{"b":"c"}],"no":null},"_Group":"g"})");
        m_writer->addTrackioRows("a", 7, 8, R"({"x":{"y":2,"z":"-Infinity"},"ok":true,"word":"3",
            "h1":{"_type":"trackio.histogram","bins":[0,1,2],"values":[3,4]},
            "h2":{"_type":"trackio.histogram","bins":[0,1],"values":[9]},
            "in":{"_type":"trackio.image","file_path":"p/a/7/i.png","width":3},
            "out":{"_type":"trackio.image","file_path":"../../secret.png"}})");
        m_writer->run(R"(INSERT INTO system_metrics VALUES ('A', '2026-01-02T03:04:05Z', 'a',
            '{"gpu/0/utilization":80,"memory/used":2}', NULL))");
        m_writer.reset();
        watch();
        QCOMPARE(scalars(), (QStringList{"x/y 7:2", "x/z 7:-inf"}));
        QCOMPARE(qRound64((*data().scalars.at(0).series)[0].wallTime * 100), 176732304568);
        QCOMPARE(data().hparams, (QVariantMap{{"m/sizes", R"([1,{"b":"c"}])"}}));
        QCOMPARE(data().tracked,
                 (TrackerFacts{.tracker = "Trackio", .project = "p", .group = "g", .flushDelay = 0.5}));
        QCOMPARE(histogramCounts(), (QList<double>{7, 9}));
        QCOMPARE(images(), QStringList{"in 7 media/p/a/7/i.png"});
        QCOMPARE(reading("gpu0", Reading::Load), 80.0);
        QCOMPARE(reading("cpu", Reading::Memory), 2048.0);
        QCOMPARE(QDir(path({})).entryList(QDir::Files), QStringList{"p.db"});
    }

    void aRunGivesWayOnlyToALaunchThatHoldsAllOfIt() {
        const auto runOf = [](const QString& trackerId, int first, int end) {
            RunBuilder builder;
            builder.addTrackerId(trackerId);
            for (int step = first; step < end; ++step) {
                builder.scalars({"loss"}).add({step, 0, 1}, 0);
            }
            return Run{{builder.publish()}};
        };
        const auto givesWay = [&runOf](const Run& stored, RunState state) {
            Run launch = runOf("A", 5, 9);
            launch.launched.edit().status.state = state;
            return launchesOfCopiedRuns({{"launch", &launch}, {"stored", &stored}}).contains(&stored);
        };
        QVERIFY(givesWay(runOf("A", 5, 9), RunState::Finished));
        QVERIFY(givesWay(runOf("A", 5, 10), RunState::Running));
        QVERIFY(!givesWay(runOf("A", 5, 10), RunState::Finished));
        QVERIFY(!givesWay(runOf("A", 0, 9), RunState::Running));
        QVERIFY(!givesWay(runOf("B", 5, 9), RunState::Finished));
    }

    void anEarlyTrackioHasNoRunIds() {
        StoreWriter(path("p.db"))
            .run(R"(CREATE TABLE metrics (id INTEGER PRIMARY KEY, timestamp, run_name, step, metrics);
            INSERT INTO metrics VALUES (1, '', 'a', 0, '{"x":1}'), (2, '', 'b', 0, '{"x":1,"y":2}'))");
        watch();
        QCOMPARE(runs(), (QStringList{"p.db/p/a=1", "p.db/p/b=2"}));
    }

    void trackioRunsAreRenamedAndDeleted() {
        trackio();
        for (const char* name : {"a", "b", "c"}) {
            m_writer->setTrackioConfig(name, "{}");
            m_writer->addTrackioRows(name, 0, 1);
        }
        watch();
        m_writer->run("BEGIN; UPDATE metrics SET run_name = 'z' WHERE run_id = 'A';"
                      "UPDATE configs SET run_name = 'z' WHERE run_id = 'A'; COMMIT");
        BECOMES(runs(), (QStringList{"p.db/p/b=1", "p.db/p/c=1", "p.db/p/z=1"}));
        m_writer->run(
            "BEGIN; DELETE FROM metrics WHERE run_id = 'B'; DELETE FROM configs WHERE run_id = 'B'; COMMIT");
        BECOMES(runs(), (QStringList{"p.db/p/c=1", "p.db/p/z=1"}));
    }

    void anImportNeitherRepeatsNorLosesAFragment() {
        const QString histogram = R"({"h":{"_type":"trackio.histogram","bins":[0,1],"values":[9]}})";
        trackio().addTrackioRows("a", 0, 2);
        appendTo(fragment(0), fragmentLines(1, 4));
        appendTo(fragment(1), fragmentLines(4, 5, histogram));
        watch();
        QCOMPARE(scalars(), QStringList{"loss 0:1 1:1 2:1 3:1"});
        QCOMPARE(histogramCounts(), QList<double>{9});
        const quint64 lineage = data().scalars.at(0).series->lineage();

        m_writer->addTrackioRows("a", 2, 4);
        QVERIFY(QFile::remove(fragment(0)));
        appendTo(fragment(2), fragmentLines(5, 6));
        BECOMES(scalars(), QStringList{"loss 0:1 1:1 2:1 3:1 5:1"});
        QCOMPARE(data().scalars.at(0).series->lineage(), lineage);

        m_writer->addTrackioRows("a", 4, 5, histogram);
        QVERIFY(QFile::remove(fragment(1)));
        BECOMES(histogramCounts(), QList<double>{9});
        QCOMPARE(runs(), QStringList{"p.db/p/a=5"});
        watch("inbox");
        QCOMPARE(runs(), QStringList{"p/a=1"});
    }
};

STEPWATCH_SUITE(TestTrackerDatabases)
#include "test_tracker_databases.moc"
