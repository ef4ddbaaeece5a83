#include "models/base/paths.h"
#include "models/formats/format.h"
#include "models/runs/file_listing.h"
#include "models/watch/run_catalog.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

QStringList seriesIn(const RunData& data, const QString& prefix) {
    QStringList lines;
    for (const auto& [key, series] : data.scalars) {
        lines << prefix + key.tag;
        for (std::size_t index = 0; index < series->size(); ++index) {
            lines.last() += QString(" %1=%2").arg((*series)[index].step).arg((*series)[index].value);
        }
    }
    for (const auto& [id, named] : data.namedRuns) {
        lines += seriesIn(*named, paths::name(id) + ": ");
    }
    lines.sort();
    return lines;
}

/// As a StreamReader does with a file that grows to each of these sizes.
QString pointsOfGrowing(const QString& name, const QByteArray& bytes, const QList<qsizetype>& sizes) {
    std::optional<RunBuilder> run;
    std::unique_ptr<Decoder> decoder;
    LogFile file{"/run/" + name};
    qint64 offset = 0;
    for (const qsizetype size : sizes) {
        do {
            if (!decoder || decoder->hindsight().has_value()) {
                file.foresight = decoder ? decoder->hindsight() : std::any();
                decoder = claimFile(file.path, false).value().format->createDecoder(file, run.emplace());
                offset = 0;
            }
            offset += decoder->isForeign()
                          ? 0
                          : decoder->decode({bytes.constData() + offset, std::size_t(size - offset)}, offset)
                                .consumed;
        } while (decoder->hindsight().has_value());
    }
    return run ? seriesIn(*run->publish(), {}).join("; ") : QString();
}

QByteArray rowsOf(const QByteArray& header, int count, const std::function<QString(int)>& row) {
    QByteArray bytes = header;
    for (int index = 0; index < count; ++index) {
        bytes += row(index).toUtf8() + '\n';
    }
    return bytes;
}

} // namespace

class TestTableShapes : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return m_folder->filePath(name); }

    void watch() {
        m_catalog->addRoot(m_folder->path());
        BECOMES(m_catalog->isLoading(), false);
    }

    /// `run: points; …`
    QString sizes() const {
        QStringList lines;
        for (const auto& [id, run] : m_catalog->runs()) {
            lines << QString("%1: %2").arg(run->relativeId()).arg(run->data->pointCount());
        }
        return lines.join("; ");
    }

    QStringList listing() const {
        QStringList lines;
        for (const ListedFiles& files : listFiles(m_catalog->reports())) {
            lines << files.title(m_catalog->roots()) + ": " + files.outcome();
        }
        return lines;
    }

    std::optional<QTemporaryDir> m_folder;
    std::optional<RunCatalog> m_catalog;

private slots:
    void init() {
        m_folder.emplace();
        m_catalog.emplace();
    }

    void cleanup() { m_catalog.reset(); }

    void anySplitIntoAppendsGivesThesePoints_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* row, const QString& name, const QByteArray& bytes,
                            const QString& points) { QTest::newRow(row) << name << bytes << points; };
        add("another name for the step", "a.csv", "episode,timestep,reward\n3,80,-5\n9,160,2\n",
            "episode 80=3 160=9; reward 80=-5 160=2");
        add("a step with a prefix", "progress.csv", "time/iterations,time/total_timesteps\n1,64\n2,128\n",
            "time/iterations 64=1 128=2");
        add("steps that are lengths", "a.csv", "episode,steps,reward\n1,9,1\n2,4,2\n3,8,3\n4,2,4\n",
            "reward 1=1 2=2 3=3 4=4; steps 1=9 2=4 3=8 4=2");
        add("a batch that is a size", "a.csv", "epoch,batch,loss\n1,32,5\n2,32,4\n",
            "batch 1=32 2=32; loss 1=5 2=4");
        add("a finer step than the epoch", "a.JSONL",
            "{\"current_steps\": 5, \"epoch\": 0.1}\n{\"current_steps\": 10, \"epoch\": 0.2}\n",
            "epoch 5=0.1 10=0.2");
        add("fractions of epochs", "a.csv", "epoch,loss\n0,5\n0.5,4\n1,3\n",
            "epoch 0=0 1=0.5 2=1; loss 0=5 1=4 2=3");
        add("no step", "progress.csv", "value loss;kl\n5;1\n4;1\n3;1\n",
            "kl 0=1 1=1 2=1; value loss 0=5 1=4 2=3");
        add("no step, in JSON", "metrics.jsonl", "{\"loss\": 5}\n{\"loss\": 4}\n{\"loss\": 3}\n",
            "loss 0=5 1=4 2=3");
        add("one result", "metrics.json", "{\"accuracy\": 0.9}\n", "");
        add("a count within epochs, and a resume", "a.csv",
            "epoch,iter,x\n1,5,1\n1,10,2\n2,5,3\n2,10,4\n3,5,5\n2,5,6\n",
            "epoch 5=1 10=1 15=2 20=2 25=3 15=2; x 5=1 10=2 15=3 20=4 25=5 15=6");
        add("the same from 0", "a.csv", "epoch,batch,loss\n0,0,1\n0,1,2\n1,0,3\n1,1,4\n2,0,5\n",
            "epoch 0=0 1=0 2=1 3=1 4=2; loss 0=1 1=2 2=3 3=4 4=5");
        add("a row with only the epoch", "a.jsonl",
            "{\"step\": 50, \"loss\": 2}\n{\"epoch\": 1, \"acc\": 7}\n{\"test_acc\": 8}\n{\"lr\": 1, \"m\": "
            "\"x\"}\n",
            "acc 50=7; epoch 50=1; loss 50=2; test_acc 50=8");
        add("splits", "a.csv", "epoch,split,loss\n0,train,5\n0,val,6\n1,train,3\n1,val,4\n",
            "train/loss 0=5 1=3; val/loss 0=6 1=4");
        add("splits of other names", "a.csv", "step,split,mode,x\n1,ood,fast,5\n", "ood/x 1=5");
        add("no step, under a title and units", "log.csv", "My loss\nloss,time\nnats,s\n3,1\n2,1\n1,1\n",
            "loss 0=3 1=2 2=1; time 0=1 1=1 2=1");
        add("names and values", "a.csv", "step,epoch,metric,value\n1,0,loss,5\n1,0,acc,6\n2,0,loss,3\n",
            "acc 1=6; epoch 1=0 2=0; loss 1=5 2=3");
        add("seeds in turn", "a.csv", "step,seed,x\n0,1,5\n0,2,6\n9,1,3\n9,2,4\n",
            "seed=1: x 0=5 9=3; seed=2: x 0=6 9=4");
        add("folds and splits", "a.csv",
            "fold,epoch,phase,x\n0,0,train,1\n0,0,val,2\n0,1,train,3\n1,0,train,4\n",
            "fold=0: train/x 0=1 1=3; fold=0: val/x 0=2; fold=1: train/x 0=4");
        add("a sweep under names of its own", "a.csv",
            "net,width,epoch,x\nvit,8,0,1\nvit,8,1,2\nvit,8,2,3\nvit,16,0,4\nvit,16,1,5\na/b,8,0,6\na/"
            "b,8,1,7\n",
            "net=a_b,width=8: x 0=6 1=7; net=vit,width=16: x 0=4 1=5; net=vit,width=8: x 0=1 1=2 2=3");
        add("one seed", "a.csv", "step,seed,x\n0,7,1\n1,7,2\n", "seed 0=7 1=7; x 0=1 1=2");
        add("a resume on another host", "a.csv", "step,host,x\n1,a,1\n2,a,2\n3,a,3\n2,b,4\n3,b,5\n",
            "x 1=1 2=2 3=3 2=4 3=5");
        add("a restart with a metric that was flat", "a.csv", "step,x\n1,0\n2,0\n3,0\n1,4\n2,4\n3,5\n",
            "x 1=0 2=0 3=0 1=4 2=4 3=5");
        add("printed tensors", "a.csv",
            "step,x,y\n1,\"tensor(0.5, device='cuda:0')\",[2]\n2,tensor(0.25, "
            "grad_fn=<Add>),np.float32(3.)\n",
            "x 1=0.5 2=0.25; y 1=2 2=3");
        add("episodes of a monitor", "0.monitor.csv",
            "#{\"t_start\": 1, \"env_id\": \"a\"}\nr,l,t\n1,10,2\n3,5,4\n",
            "l 10=10 15=5; r 10=1 15=3; t 10=2 15=4");
        add("validations of mmcv", "1.log.json",
            "{\"seed\": 1, \"env_info\": \"a\"}\n"
            "{\"mode\": \"train\", \"epoch\": 1, \"iter\": 50, \"loss\": 3}\n"
            "{\"mode\": \"val\", \"epoch\": 1, \"iter\": 7, \"mAP\": 1, \"loss\": 4}\n",
            "epoch 50=1 50=1; loss 50=3; mAP 50=1; val/loss 50=4");
        add("Ray's config", "result.json",
            "{\"training_iteration\": 1, \"time_total_s\": 2, \"config\": {\"lr\": 3}}\n",
            "time_total_s 1=2");
        add("JSON lines in any text", "finetune.txt", "{\"epoch\": 0, \"x\": 2}\n{\"epoch\": 1, \"x\": 1}\n",
            "x 0=2 1=1");
        add("Sacred", "metrics.json",
            "{\n \"a.b\": {\n  \"steps\": [0, 5],\n  \"timestamps\": [],\n  \"values\": [NaN, 2]\n }\n}",
            "a.b 0=nan 5=2");
        add("validations that count their own batches", "a.csv",
            "epoch,step,loss,val_loss\n0,0,1,\n0,1,2,\n0,2,3,\n0,0,,4\n1,0,5,\n1,2,6,\n1,0,,7\n",
            "epoch 0=0 1=0 2=0 2=0 3=1 5=1 5=1; loss 0=1 1=2 2=3 3=5 5=6; val_loss 2=4 5=7");
        add("one row of mmcv in each epoch", "a.csv", "mode,epoch,iter,loss\ntrain,1,50,2\ntrain,2,50,1\n",
            "epoch 50=1 100=2; loss 50=2 100=1");
        add("counted rows with splits", "log.csv", "split,loss\ntrain,1\ntrain,2\nval,3\ntrain,4\nval,5\n",
            "train/loss 0=1 1=2 2=4; val/loss 1=3 2=5");
        add("counted rows, sorted by split", "log.csv", "split,loss\ntrain,1\ntrain,2\nval,3\nval,4\n",
            "train/loss 0=1 1=2; val/loss 0=3 1=4");
        add("lengths that rise to a cap", "a.csv", "episode,step,reward\n1,9,1\n2,20,2\n3,20,3\n4,20,4\n",
            "reward 1=1 2=2 3=3 4=4; step 1=9 2=20 3=20 4=20");
        add("a global step beside one within epochs", "a.csv", "epoch,step,globalStep\n0,0,0\n0,5,5\n1,0,8\n",
            "epoch 0=0 5=0 8=1; step 0=0 5=5 8=0");
        add("the letters of a monitor beside a step", "a.csv", "step,r,l,t\n7,1,2,3\n",
            "l 7=2; r 7=1; t 7=3");
        add("a step out of a total", "a.jsonl", "{\"global_step/max_steps\": \"5/90\", \"loss\": \"0.5\"}\n",
            "loss 5=0.5");
        add("an epoch out of a total", "a.csv", "# epoch,x,x\n3/9,1,2\n", "x (2) 3=2; x 3=1");
        add("widths in turn", "a.csv", "step,width,x\n0,8,1\n0,16,2\n1,8,3\n1,16,4\n2,8,5\n",
            "width=16: x 0=2 1=4; width=8: x 0=1 1=3 2=5");
        add("a rerun with a better best", "a.csv", "step,best_acc\n1,0\n2,0\n3,0\n1,4\n2,4\n3,4\n",
            "best_acc 1=0 2=0 3=0 1=4 2=4 3=4");
        add("a table in a text", "train.log", "epoch,split,loss\n0,train,5\n0,val,6\n",
            "train/loss 0=5; val/loss 0=6");
        add("JSON lines in a console", "train.log",
            "starting\n{\"step\": 1, \"seed\": 1, \"x\": 2}\n{\"step\": 1, \"seed\": 2, \"x\": 3}\n",
            "seed=1: x 1=2; seed=2: x 1=3");
        add("JSON lines named like a log", "progress.json", "{\"step\": 1, \"x\": 2}\n", "x 1=2");
        add("results of a search", "a.csv",
            rowsOf("epochs,loss\n", 12, [](int row) { return QString("10,%1").arg(row); }), "");
        add("scored answers", "a.jsonl", "{\"step\": 0, \"prompt\": \"a\", \"acc\": 1}\n", "");
        add("a split in several spellings", "a.csv", "step,split,x\n1,Val.,5\n2,val,6\n", "Val/x 1=5 2=6");
        add("trajectories", "a.jsonl", "{\"step\": 0, \"obs\": [1, 2], \"reward\": 1}\n", "");
        add("boxes of a video", "a.csv", "frame,x,y\n1,5,6\n2,7,8\n", "");
        add("shuffled records", "a.csv",
            rowsOf("step,reward\n", 300,
                   [](int row) { return QString("%1,%2").arg(row * 7919 % 1009).arg(row); }),
            "");
    }

    void anySplitIntoAppendsGivesThesePoints() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QRandomGenerator random(3);
        for (const int longestPiece : {100'000, 1, 20, 60}) {
            QList<qsizetype> sizes{0};
            while (sizes.last() < bytes.size()) {
                sizes << std::min(sizes.last() + random.bounded(longestPiece / 2, longestPiece) + 1,
                                  bytes.size());
            }
            QTEST(pointsOfGrowing(name, bytes, sizes), "expected");
        }
    }

    void aLogWithWordsStaysOneAsItGrows() {
        const auto row = [](int step) { return QString("%1,note %1,%2").arg(step).arg(step % 7); };
        appendTo(path("short/a.csv"), rowsOf("step,note,x\n", 199, row));
        appendTo(path("long/a.csv"), rowsOf("step,note,x\n", 2000, row));
        watch();
        QCOMPARE(sizes(), "long: 2000; short: 199");
        QCOMPARE(listing(), QStringList{"2 files such as long/a.csv: read by “step”; no numbers in “note”"});
    }

    void aSecondSeedMayBeginAnywhere() {
        // Each is longer than a piece of a reader.
        const auto seed = [](int number) {
            return rowsOf({}, 2000, [=](int step) {
                return QString("%1,%2,0.%1").arg(step).arg(number).leftJustified(150, '0');
            });
        };
        appendTo(path("a.csv"), "step,seed,x\n" + seed(1) + seed(2));
        appendTo(path("live/b.csv"), "step,seed,x\n" + seed(1));
        watch();
        QCOMPARE(sizes(), "a.csv/seed=1: 2000; a.csv/seed=2: 2000; live: 4000");
        appendTo(path("live/b.csv"), "0,2,1\n");
        BECOMES(sizes(),
                "a.csv/seed=1: 2000; a.csv/seed=2: 2000; live/b.csv/seed=1: 2000; live/b.csv/seed=2: 1");
        QCOMPARE(m_catalog->find(path("a.csv/seed=2"))->data->hparams, (QVariantMap{{"seed", 2.0}}));
        QVERIFY(QFile::remove(path("a.csv")));
        appendTo(path("a.csv"), "step,seed,x\n0,1,1\n");
        BECOMES(sizes().section(';', 0, 0), ".: 2");
    }

    void oneRunOfATableOpensByItsPath() {
        appendTo(path("a.csv"), "step,seed,x\n0,1,5\n0,2,6\n9,2,4\n");
        m_catalog->addRoot(path("a.csv/seed=2"));
        BECOMES(m_catalog->isLoading(), false);
        QCOMPARE(sizes(), ".: 2");
    }

    void rowsMayHaveThousandsOfKeys() {
        QByteArray json;
        QByteArray header = "step";
        for (int key = 0; key < 6000; ++key) {
            const QByteArray name =
                "model.layers.decoder.self_attention.weight_norm/" + QByteArray::number(key);
            json += ", \"" + name + "\": 0.123456789";
            header += ',' + name;
        }
        appendTo(path("json/a.jsonl"), "{\"step\": 1" + json + "}\n{\"step\": 2" + json + '}');
        appendTo(path("table/a.csv"), header + "\n1" + QByteArray(",2").repeated(6000) + '\n');
        watch();
        QCOMPARE(sizes(), "json: 12000; table: 6000");
        QCOMPARE(m_catalog->warnings(), QStringList());
    }

    void damageCostsOnlyItsRow() {
        QRandomGenerator random(5);
        const auto row = [](int index) {
            return QString(R"({"fold": %1, "step": %2, "x": %3})").arg(index / 10).arg(index % 10).arg(index);
        };
        for (int round = 0; round < 30; ++round) {
            const int lost = random.bounded(30);
            const auto with = [&](const QString& instead) {
                const QByteArray bytes =
                    rowsOf({}, 30, [&](int index) { return index == lost ? instead : row(index); });
                return pointsOfGrowing("a.jsonl", bytes, {bytes.size()});
            };
            QCOMPARE(with(row(lost).left(random.bounded(1, 25))), with({}));
            QCOMPARE(with({}).count('='), 29 + 3);
        }
    }

    void aWordAmongAMetricsNumbersIsReported() {
        appendTo(path("a.csv"), "step,loss,size\n0,ERR,7\n1,1,13b\n2,n/a,7\n");
        watch();
        QCOMPARE(m_catalog->warnings().size(), 1);
        QVERIFY(m_catalog->warnings().front().contains("“ERR” under “loss” is not a number"));
    }

    void aChoiceForAFolderLeavesOtherTablesAlone() {
        appendTo(path("a/part.csv"), "tick,epoch,x\n5,0,1\n6,1,2\n");
        appendTo(path("b/log.csv"), "epoch,loss\n7,1\n8,2\n");
        appendTo(path("c/data.csv"), "id,label\n1,2\n");
        m_catalog->setHints({.tables = {{m_folder->path(), {{{"tick", ColumnRole::Step}}}}}});
        watch();
        QCOMPARE(sizes(), "a: 4; b: 2");
        QCOMPARE(seriesIn(*m_catalog->find(path("a"))->data, {}),
                 (QStringList{"epoch 5=0 6=1", "x 5=1 6=2"}));
        QCOMPARE(seriesIn(*m_catalog->find(path("b"))->data, {}), QStringList{"loss 7=1 8=2"});
    }

    void whatIsNotReadIsListedAndCanBeChosen() {
        for (int file = 0; file < 150; ++file) {
            appendTo(path(QString("data/%1/part%1.csv").arg(file)), "id,label\n1,2\n");
            appendTo(path(QString("texts/%1.txt").arg(file)), "a\n");
        }
        appendTo(path("build.log"), "compiling\n");
        appendTo(path("sweep.csv"), "tick,width,comment,x\n5,8,1,0.5\n6,8,1,0.25\n7,16,1,0.75\n");
        watch();
        QCOMPARE(listing(),
                 (QStringList{"build.log: not read: no metric was recognised in its lines",
                              "150 files such as data/0/part0.csv: not read: no column is named like a step",
                              "sweep.csv: not read: no column is named like a step",
                              "150 files in texts: not read: a folder with so many text files is taken "
                              "for a dataset"}));
        QCOMPARE(m_catalog->unreadCount(), 302);
        const TableChoice choice{
            {{"tick", ColumnRole::Step}, {"width", ColumnRole::Runs}, {"comment", ColumnRole::Unread}}};
        m_catalog->setHints({.tables = {{"*/sweep.csv", choice}, {path("data/7"), {}}}});
        watch();
        QCOMPARE(sizes(), "data/7: 2; sweep.csv/width=16: 1; sweep.csv/width=8: 2");
        QCOMPARE(seriesIn(*m_catalog->find(path("sweep.csv/width=8"))->data, {}),
                 QStringList{"x 5=0.5 6=0.25"});
        QVERIFY(QFile::remove(path("build.log")));
        BECOMES(m_catalog->unreadCount(), 299);
    }
};

STEPWATCH_SUITE(TestTableShapes)
#include "test_table_shapes.moc"
