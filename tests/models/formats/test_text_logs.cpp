#include "models/formats/printed/line_patterns.h"
#include "models/watch/run_catalog.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/suites.h"

#include <QStringEncoder>
#include <QTemporaryDir>

#include <utime.h>

using namespace stepwatch;
using namespace stepwatch::test;

class TestTextLogs : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return m_folder->filePath("run/" + name); }

    void writeAtRest(const QString& name, const QByteArray& bytes) const {
        appendTo(path(name), bytes);
        const utimbuf longAgo{1, 1};
        utime(qPrintable(path(name)), &longAgo);
    }

    void watch() {
        m_catalog->addRoot(m_folder->path());
        BECOMES(m_catalog->isLoading(), false);
    }

    /// `tag step=value step=value; tag …`, by tag.
    QString points() const {
        QStringList lines;
        for (const auto& [folder, run] : m_catalog->runs()) {
            for (const auto& [key, series] : run->data->scalars) {
                lines << key.tag;
                for (std::size_t index = 0; index < series->size(); ++index) {
                    lines.last() += QString(" %1=%2").arg((*series)[index].step).arg((*series)[index].value);
                }
            }
        }
        lines.sort();
        return lines.join("; ");
    }

    std::optional<QTemporaryDir> m_folder;
    std::optional<RunCatalog> m_catalog;

private slots:
    void init() {
        m_folder.emplace();
        m_catalog.emplace();
    }

    void cleanup() { m_catalog.reset(); }

    void reads_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const QString usual = "acc 1000=0.5; loss 1=2.25 1000=1234.5";
        const auto table = [&](const char* row, const QByteArray& bytes, const QString& expected = {}) {
            QTest::newRow(row) << "a.csv" << bytes << (expected.isEmpty() ? usual : expected);
        };
        table("sparse", "acc,loss,step\n,2.25,1\n0.5,1234.5,1000\n");
        table("NA, CRLF, no last line end", "epoch,acc,loss\r\n1,NA,2.25\r\n1000,0.5,1234.5");
        table("German spreadsheet",
              "\xef\xbb\xbfMy run;;\n\nStep;acc;loss\n1;;2,25\n;;\n1.000;0,5;1.234,5\n");
        table("quoted and grouped",
              "\"STEP\",acc,loss,note\n1,,2.25,\"a,\n\"\"b\"\"\"\n\"1,000\",0.5,\"1,234.5\",c\n");
        table("UTF-16 with tabs",
              QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(
                  QString("step\tacc\tloss\t\u0a0d\r\n1\t\t2.25\r\n1000\t0.5\t1234.5\r\n")));
        table("UTF-16 without a mark", QStringEncoder(QStringConverter::Utf16BE)(
                                           QString("step,acc,loss\n1,,2.25\n1000,0.5,1234.5\n")));
        table("the mark shows only later", "step\tx\n1\t2,345\n2\t0,912\n", "x 1=2.345 2=0.912");
        table("grouped before the mark shows", "Steps;n;x\n1;1.024;\n2;2.048;71,5%\n",
              "n 1=1024 2=2048; x 2=71.5");
        QTest::newRow("nested JSON") << "a.jsonl"
                                     << QByteArray(R"({"_step": 1, "train": {"loss": 2, "step": 9}})")
                                     << "train/loss 1=2; train/step 1=9";
        QTest::newRow("JSON with lists, depth and a repeated key")
            << "a.jsonl"
            << QByteArray(R"({"step": 1, "x": 1, "list": [2, {"y": 3}], "x": 4, )"
                          R"("a": {"b": {"c": {"d": {"e": 5, "f": {"g": 6}}}}, "h": 7}})"
                          "\n"
                          R"({"step": "2", "x": "8"})")
            << "a/b/c/d/e 1=5; a/h 1=7; x 1=4 2=8";
        table("a header that grows", "step,loss\n1,2.25\nacc,step,loss\n0.5,1000,1234.5\n");
        table("a cut last row", "step,loss,acc\n1,2.25,\n1000,1234.5,0.5\n1001,7");
        table("not finite, and a large step",
              "step,epoch,x\n9007199254740993,1,nan\n9007199254740994,1,-Infinity\n",
              "epoch 9007199254740993=1 9007199254740994=1; x 9007199254740993=nan 9007199254740994=-inf");
        QTest::newRow("JSON lines") << "a.jsonl"
                                    << QByteArray("{\"lr\": 1}\n{\"iter\": 2, \"x\": NaN, \"s\": \"a \\\" "
                                                  "NaN\", \"b\": true}\n{\"iter\": 3, \"x\": -Infinity}")
                                    << "x 2=nan 3=-inf";
        QTest::newRow("JSON with quoted numbers") << "a.jsonl"
                                                  << QByteArray(R"({"step": "1", "x": "2.5", "s": "a"},)"
                                                                "\n"
                                                                R"({"step": 2, "id": "7", "x": 3})")
                                                  << "x 1=2.5 2=3";
        table("full-width digits", "step,acc,loss\n1,,２.２５\n1000,0.5,1 234.5\n");
        QTest::newRow("trainer state")
            << "trainer_state.json"
            << QByteArray("{\"epoch\": 9, \"log_history\": [\n{\"epoch\": 0.5, \"s\": \"}]\", \"step\": "
                          "4},\n{\"loss\": NaN, \"step\": 8}], \"x\": {\"step\": 1, \"y\": 2}}")
            << "epoch 4=0.5; loss 8=nan";
        QTest::newRow("trainer's log") << "log.txt"
                                       << QByteArray("06-26 05:00:00 I seed: 5\n06-26 05:28:46 I Epoch 2/4 "
                                                     "(E2_U625_S4000)\n06-26 05:28:46 I ETA: 06.26 08.57.37\n"
                                                     "06-26 05:28:52 I accuracy1/val/main: 0.755260\n06-26 "
                                                     "05:28:52 I profiling/x: data=0.04 forward=0.15\n")
                                       << "accuracy1/val/main 625=0.75526";
        QTest::newRow("entries") << "primitive/entries.yaml"
                                 << QByteArray(
                                        "epoch:\n  625: 1\n  1250: 2\n'loss: a/E1':\n  625: .nan\n  1250: "
                                        "1.0e-05\nempty: {}\nlists:\n  625:\n  - 1\nshort: {5: -.inf}\n")
                                 << "epoch 625=1 1250=2; loss: a/E1 625=nan 1250=1e-05; short 5=-inf";
    }

    void reads() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        writeAtRest(name, bytes);
        watch();
        QTEST(points(), "expected");
        QCOMPARE(m_catalog->warnings(), QStringList());
    }

    void namesWhatItCannotRead_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        QTest::newRow("ambiguous") << "a.tsv" << QByteArray("step\tx\n1\t1\n2\t1,234\n")
                                   << "offset 11: the comma in “1,234” could be";
        QTest::newRow("an ambiguous point")
            << "a.csv" << QByteArray("step;x\n1;1\n2;1.234\n") << "offset 11: the point in “1.234” could be";
        QTest::newRow("no step") << "a.csv" << QByteArray("step,x\n1,1\n,2\n")
                                 << "offset 11: the row has no number under “step”";
        QTest::newRow("shifted") << "a.csv" << QByteArray("step,x\n1,1\n2,0,5\n")
                                 << "offset 11: the row has more cells";
        QTest::newRow("broken JSON") << "a.jsonl" << QByteArray("{\"step\": 1, \"x\": 1}\n{\"ste\n")
                                     << "offset 20: this is not a JSON object";
    }

    void namesWhatItCannotRead() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        writeAtRest(name, bytes);
        watch();
        QCOMPARE(points(), "x 1=1");
        QVERIFY2(m_catalog->warnings().value(0).contains(expected),
                 qPrintable(m_catalog->warnings().join('\n')));
    }

    void patterns_data() {
        QTest::addColumn<QStringList>("patterns");
        QTest::addColumn<QByteArray>("printed");
        QTest::addColumn<QString>("expected");
        QTest::newRow("braces")
            << QStringList{"iter {step}: loss {train/loss}", "val loss {val}"}
            << QByteArray(
                   "val loss 9\niter 1,000:  loss 2.5e-1, time 3\nnoise\nval loss nan\niter 1001: loss -.5")
            << "train/loss 1000=0.25 1001=-0.5; val 0=9 1000=nan";
        QTest::newRow("a coloured bar")
            << QStringList{"{step}/* loss={loss}"}
            << QByteArray("\r 12/90 \x1b[32mloss=3\x1b[0m\r 12/90 loss=3\r 13/90 val_loss=8 loss=2\n")
            << "loss 12=3 13=2";
        QTest::newRow("no step") << QStringList{"loss: {loss}."}
                                 << QByteArray("val_loss: 7.\nloss: 3.\nloss: 3.\n") << "loss 0=3 1=3";
        QTest::newRow("no step beside an epoch")
            << QStringList{"loss={loss}", "Epoch {epoch} acc {acc}"}
            << QByteArray("loss=5\nloss=4\nEpoch 1 acc 7\nloss=3\nloss=2\nEpoch 2 acc 8\n")
            << "acc 1=7 2=8; loss 0=5 1=4 2=3 3=2";
        QTest::newRow("other lines are read by themselves")
            << QStringList{"step {step} loss {mine}"}
            << QByteArray("step 4 loss 0.5 lr 0.1\nval_acc=0.75\nstep 5 mine 0.25 f1 0.5\n")
            << "f1 5=0.5; mine 4=0.5; val_acc 4=0.75";
        QTest::newRow("one within another")
            << QStringList{"loss {loss}", "val loss {val}", "at {a},{b}"}
            << QByteArray("loss 0,75\nval loss 2\nat 1,2\n") << "a 0=1; b 0=2; loss 0=0.75; val 0=2";
        QTest::newRow("a regular expression") << QStringList{R"(E(?P<epoch>\d+) (\w+) (?<acc>\S+)%)"}
                                              << QByteArray("E4 top 71.5%\n") << "acc 4=71.5";
    }

    void patterns() {
        QFETCH(QStringList, patterns);
        QFETCH(QByteArray, printed);
        writeAtRest("slurm-7.out", printed);
        watch();
        m_catalog->setHints({patterns});
        watch();
        QTEST(points(), "expected");
    }

    void aBadPatternIsNamed() {
        QVERIFY(
            LinePatterns::parse({"loss {x}", "loss"}).error().message.startsWith("“loss” names no number"));
        QVERIFY(LinePatterns::parse({"(?<a>x"}).error().message.contains("at position 6"));
    }

    void hyperparametersFollowTheirFile() {
        writeAtRest("metrics.csv", "step,timestamp\n1,1700000000.5\n");
        const QByteArray padding = "# " + QByteArray(80, '-') + '\n';
        const QByteArray yaml =
            padding +
            "lr: 1e-3\nargs: !!python/object:argparse.Namespace\n  amp: yes\n  size: &s [1, 2]\n"
            "act: !!python/name:torch.relu ''\nagain: *s\nid: '7'\nnone: null\n" +
            padding;
        writeAtRest("hparams.yaml", yaml);
        watch();
        const auto data = [this] { return m_catalog->runs().begin()->second->data; };
        QCOMPARE(data()->hparams, (QVariantMap{{"lr", 1e-3},
                                               {"args.amp", true},
                                               {"args.size", "[1, 2]"},
                                               {"act", "torch.relu"},
                                               {"again", "[1, 2]"},
                                               {"id", "7"},
                                               {"none", {}}}));
        QCOMPARE(data()->timeSpan()->highest, 1700000000.5);
        overwrite(path("hparams.yaml"), "2", yaml.indexOf("1e-3"));
        BECOMES(data()->hparams["lr"], 2e-3);
        overwrite(path("hparams.yaml"), "a: 1\nb: [\n");
        BECOMES(m_catalog->warnings().value(0).contains("line 3 is not YAML"), true);
    }

    void hyperparametersThatAreNestedTooDeeplyAreRefused() {
        writeAtRest("metrics.csv", "step,loss\n1,2\n");
        writeAtRest("hparams.yaml", "a: " + QByteArray(100'000, '[') + QByteArray(100'000, ']'));
        watch();
        BECOMES(m_catalog->warnings().value(0).contains("nested more than 200 levels deep"), true);
    }

    void aliasesCannotMultiplyALongHyperparameter() {
        writeAtRest("metrics.csv", "step,loss\n1,2\n");
        writeAtRest("hparams.yaml", "a: &s " + QByteArray(20'000, 'x') + "\nb: [" +
                                        QByteArray("*s, ").repeated(2000) + "]\n");
        watch();
        const auto length = [this] {
            return m_catalog->runs().begin()->second->data->hparams["b"].toString().size();
        };
        BECOMES(length() > 0, true);
        QVERIFY(length() < 5'000'000);
    }

    void otherFilesOfSuchNamesMakeNoRun() {
        QByteArray payments = "step,type,amount\n";
        QByteArray sorted = payments;
        QByteArray shuffled = "epoch,x\n";
        for (int row = 0; row < 30'000; ++row) {
            payments += QByteArray::number(row / 2000) + ",CASH,9.5\n";
            sorted += QByteArray::number(row) + ",CASH,9.5\n";
            shuffled += QByteArray::number(row * 7919 % 10'007) + ",1\n";
        }
        writeAtRest("payments.csv", payments);
        writeAtRest("sorted.csv", sorted);
        writeAtRest("exported.csv", "run,series,step,wall_time,value\na,loss,1,,2\n");
        writeAtRest("shuffled.csv", shuffled);
        writeAtRest("labels.csv", QByteArray("id,label\n") + QByteArray("1,2\n").repeated(100));
        writeAtRest("texts.jsonl", "{\"text\": \"a\"}\nbroken\n");
        writeAtRest("log.txt", "starting\n");
        watch();
        QVERIFY(m_catalog->runs().empty());
        appendTo(path("log.txt"), "{\"epoch\": 0, \"loss\": 3}\n");
        BECOMES(points(), "loss 0=3");
        QCOMPARE(m_catalog->warnings(), QStringList());
    }

    void aGpuLogsLastRowNeedsNoLineEnd() {
        writeAtRest("gpu.csv", "timestamp, index, power.draw [W]\n2024/05/01 09:00:00.000, 0, 1 W\n"
                               "2024/05/01 09:00:01.000, 0, 2 W");
        watch();
        QCOMPARE(m_catalog->runs().begin()->second->data->samples.at(0).series->size(), 2U);
    }

    void aCellThatIsEditedInPlaceIsNoticed() {
        QByteArray table = "step,x\n";
        for (int step = 0; step < 100; ++step) {
            table += QByteArray::number(step) + ",1\n";
        }
        writeAtRest("metrics.csv", table);
        watch();
        overwrite(path("metrics.csv"), "7", table.indexOf("\n50,") + 4);
        BECOMES(points().contains(" 50=7 "), true);
    }

    void aRunningJobsLastLineCountsOnlyOnceItOrTheJobHasEnded() {
        Launches launches;
        const QString folder =
            launches.start(scriptOf("cd {run_dir}; until [ -e end ]; do sleep 0.05; done"));
        appendTo(folder + "/metrics.csv", "step,x\n1,4\n2,2.3");
        m_catalog->addRoot(folder);
        BECOMES(m_catalog->isLoading(), false);
        QCOMPARE(points(), "x 1=4");
        appendTo(folder + "/metrics.csv", "e-05\n3,1");
        BECOMES(points(), "x 1=4 2=2.3e-05");
        appendTo(folder + "/end", "");
        BECOMES(points(), "x 1=4 2=2.3e-05 3=1");
    }

    void aFreshFileIsWaitedForAndACutRowIsPutRight() {
        appendTo(path("metrics.csv"), "step,x\n1,0.1");
        watch();
        QCOMPARE(points(), "x 1=0.1");
        appendTo(path("metrics.csv"), "25\n2,3\n");
        BECOMES(points(), "x 1=0.125 2=3");
        overwrite(path("metrics.csv"), "a,step,x\n,1,0.125\n,2,3\n7,3,\n");
        BECOMES(points(), "a 3=7; x 1=0.125 2=3");
    }
};

STEPWATCH_SUITE(TestTextLogs)
#include "test_text_logs.moc"
