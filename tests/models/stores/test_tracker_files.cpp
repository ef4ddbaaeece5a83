#include "models/formats/format.h"
#include "tests/models/stores/store_fixture.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>

using namespace stepwatch;
using namespace stepwatch::test;

class TestTrackerFiles : public StoreFixture {
    Q_OBJECT

    const QString m_run = "store/7/0123456789abcdef0123456789abcdef";

    static QByteArray meta(const QByteArray& name, int status, const QByteArray& stage = "active") {
        return "lifecycle_stage: " + stage + "\nrun_id: x\nrun_name: " + name +
               "\nstatus: " + QByteArray::number(status) + '\n';
    }

    /// The steps that a decoder gives, and then how many places it found damaged.
    static QList<qint64> decodedInPieces(const QString& path, const QByteArray& bytes,
                                         QRandomGenerator& random) {
        RunBuilder run;
        const auto decoder =
            claimFile(path, true)->format->createDecoder({.path = path, .isInLaunchedRun = true}, run);
        for (qint64 offset = 0, end = 0; end < bytes.size();) {
            end = std::min<qint64>(end + 1 + random.bounded(60), bytes.size());
            offset += decoder->decode({bytes.data() + offset, std::size_t(end - offset)}, offset).consumed;
        }
        QList<qint64> found;
        const SeriesPtr series = run.publish()->scalars.at(0).series;
        for (std::size_t index = 0; index < series->size(); ++index) {
            found << ((*series)[index].value == 2.5e-05 ? (*series)[index].step : -1);
        }
        return found << decoder->damagedPlaces();
    }

private slots:
    void initTestCase_data() { addSetups(); }
    void init() { setUp(); }
    void cleanup() { tearDown(); }

    void anySplitGivesTheSameAndDamageCostsOneLine_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<QString>("line");
        QTest::newRow("MLflow") << '/' + m_run + "/metrics/loss" << QByteArray()
                                << "1700000000000 2.5e-05 %1\n";
        QTest::newRow("DVCLive") << "/a/plots/metrics/loss.tsv" << QByteArray("step\tloss\n")
                                 << "%1\t2.5e-05\r\n";
        QTest::newRow("Trackio") << "/a/inbox/0123456789abcdef/00000000.jsonl" << QByteArray()
                                 << R"({"kind":"metric","run":"a","step":%1,"metrics":{"loss":2.5e-05}})"
                                    "\n";
    }

    void anySplitGivesTheSameAndDamageCostsOneLine() {
        QFETCH(QString, file);
        QFETCH(QByteArray, header);
        QFETCH(QString, line);
        QRandomGenerator random(3);
        for (int damaged = 0; damaged <= 20; ++damaged) {
            QByteArray bytes = header;
            QList<qint64> expected;
            for (int step = 0; step < 20; ++step) {
                bytes += (step == damaged ? "?\n" : line.arg(step)).toUtf8();
                expected += step == damaged ? QList<qint64>() : QList<qint64>{step};
            }
            QCOMPARE(decodedInPieces(file, bytes, random), expected << (damaged < 20 ? 1 : 0));
        }
    }

    void mlflowGivesAllThatItRecords() {
        appendTo(path("store/7/meta.yaml"), "name: shapes\n");
        appendTo(path(m_run + "/meta.yaml"), meta("first", 5));
        appendTo(path(m_run + "/metrics/train/loss.csv"), "1000 nan -1\n1001 -inf 0 data 1f\n");
        appendTo(path(m_run + "/metrics/system/cpu_utilization_percentage"), "1700000000000 40.0 0\n");
        appendTo(path(m_run + "/params/model/depth"), "2");
        appendTo(path(m_run + "/params/train.log"), "step 1 loss 3\nstep 2 loss 2");
        appendTo(path(m_run + "/tags/team"), "vision");
        appendTo(path(m_run + "/tags/mlflow.user"), "ada");
        const QString image = m_run + "/artifacts/images/a#b%step%2%timestamp%5%u.png";
        appendTo(path(image), "png");
        watch();
        QCOMPARE(runs(), QStringList{m_run + "=2"});
        QCOMPARE(scalars(), QStringList{"train/loss.csv -1:nan 0:-inf"});
        QCOMPARE(data().hparams,
                 (QVariantMap{{"model/depth", 2.0}, {"train.log", "step 1 loss 3\nstep 2 loss 2"}}));
        QCOMPARE(data().tracked,
                 (TrackerFacts{"MLflow", "shapes", {}, {"team=vision"}, TrackerFacts::End::Killed}));
        QCOMPARE(data().label, "first");
        QCOMPARE(reading("cpu", Reading::Load), 40.0);
        QCOMPARE(images(), QStringList{"a/b 2 " + image});
        QCOMPARE(m_catalog->warnings(), QStringList());
    }

    void mlflowRunsEndAndAreDeletedWithoutAFreshRead() {
        appendTo(path(m_run + "/meta.yaml"), meta("first", 1));
        appendTo(path(m_run + "/metrics/loss"), "1000 1 0\n");
        watch();
        const quint64 lineage = data().scalars.at(0).series->lineage();
        overwrite(path(m_run + "/meta.yaml"), meta("renamed", 3));
        BECOMES(data().tracked.end, TrackerFacts::End::Finished);
        QCOMPARE(data().label, "renamed");
        overwrite(path(m_run + "/meta.yaml"), meta("renamed", 3, "deleted"));
        BECOMES(runs(), QStringList());
        overwrite(path(m_run + "/meta.yaml"), meta("renamed", 3));
        appendTo(path(m_run + "/metrics/loss"), "1001 2 1\n");
        BECOMES(scalars(), QStringList{"loss 0:1 1:2"});
        QCOMPARE(data().scalars.at(0).series->lineage(), lineage);
    }

    void aFolderThatIsOnlyNamedByAHashKeepsItsLogs() {
        appendTo(path(m_run + "/metrics/log.csv"), "step,loss\n0,1\n");
        appendTo(path(m_run + "/metrics/weights.bin"), "\1\2\3\n");
        appendTo(path(m_run + "/params/weights.bin"), "\1\2\3\n");
        watch();
        QCOMPARE(scalars(), QStringList{"loss 0:1"});
        QCOMPARE(data().hparams, QVariantMap());
        QCOMPARE(m_catalog->warnings(), QStringList());
    }

    void dvcliveGivesAllThatItRecords() {
        appendTo(path("live/params.yaml"),
                 "optim:\n  lr: 0.1\n  betas: [0.9, 0.99]\namp: false\nno_value:\n");
        appendTo(path("live/metrics.json"), "{\n    \"step\": 1,\n    \"summary\": 3\n}\n");
        appendTo(path("live/plots/metrics/val/loss.tsv"), "timestamp\tstep\tloss\n1700000000500\t1\tinf\n");
        appendTo(path("live/plots/metrics/phase.tsv"), "step\tphase\n0\t\"two\nlines\"\n");
        appendTo(path("live/plots/metrics/system/gpu/usage (%)/1.tsv"),
                 "timestamp\tstep\t1\n1700000000000\t0\t75\n");
        appendTo(path("live/plots/images/filters.png"), "png");
        appendTo(path("live/plots/images/val/sample/12.png"), "png");
        watch();
        QCOMPARE(runs(), QStringList{"live=1"});
        QCOMPARE(scalars(), QStringList{"val/loss 1:inf"});
        QCOMPARE((*data().scalarsTagged("val/loss").at(0)->series)[0].wallTime, 1700000000.5);
        QCOMPARE(data().hparams,
                 (QVariantMap{{"optim/lr", 0.1}, {"optim/betas", "[0.9,0.99]"}, {"amp", false}}));
        QCOMPARE(reading("gpu1", Reading::Load), 75.0);
        QCOMPARE(images(), (QStringList{"filters 0 live/plots/images/filters.png",
                                        "val/sample 12 live/plots/images/val/sample/12.png"}));
        QCOMPARE(m_catalog->warnings(), QStringList());
    }

    void aDvcliveTableMayHaveBeenEdited() {
        appendTo(path("plots/metrics/val/loss.tsv"), "step\tloss\tmine\n0\t1.125\t2\n");
        appendTo(path("plots/metrics/gone.tsv"), "timestamp\tstep\n1700000000000\t0\n");
        watch();
        QCOMPARE(scalars(), (QStringList{"val/loss 0:1.125", "val/loss/mine 0:2"}));
    }

    void paramsAndImagesCountOnlyBesideDvclivesMetrics() {
        appendTo(path("params.yaml"), "lr: 1\n");
        appendTo(path("log.csv"), "step,loss\n0,1\n");
        appendTo(path("docs/plots/images/logo.png"), "png");
        appendTo(path("helm/params.yaml"), "a: {{ b\n");
        watch();
        QCOMPARE(runs(), QStringList{".=1"});
        QCOMPARE(data().hparams, QVariantMap());
        QCOMPARE(m_catalog->warnings(), QStringList());
        appendTo(path("plots/metrics/acc.tsv"), "step\tacc\n0\t1\n");
        BECOMES(data().hparams, (QVariantMap{{"lr", 1.0}}));
        overwrite(path("params.yaml"), "lr: [\n");
        BECOMES(m_catalog->warnings().size(), 1);
        QVERIFY(m_catalog->warnings().front().startsWith(path("params.yaml") + " is damaged: line 2"));
    }
};

STEPWATCH_SUITE(TestTrackerFiles)
#include "test_tracker_files.moc"
