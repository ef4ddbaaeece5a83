#include "models/compare/chart_plan.h"
#include "models/compare/run_table_model.h"
#include "models/formats/format.h"
#include "models/store/run_builder.h"
#include "models/tensors/tensor_names.h"
#include "tests/support/configs.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>
#include <QTest>

#include <cmath>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

SeriesKey inEvents(const QString& tag) {
    return {.tag = tag, .folder = "runs/a"};
}

SeriesKey inState(const QString& tag) {
    return {.tag = tag, .folder = "checkpoint-9", .file = "trainer_state"};
}

SeriesKey inConsole(const QString& tag) {
    return {.tag = tag, .origin = Origin::Printed};
}

SeriesKey fromHook(const QString& tag, Mode mode = Mode::None) {
    return {.tag = tag, .mode = mode, .origin = Origin::Hook};
}

/// A noisy loss that is the same each time.
double lossAt(int step, quint32 seed = 1) {
    return 0.3 + 2 * std::exp(-step / 300.0) + 0.2 * QRandomGenerator(seed * 100'000 + step).generateDouble();
}

double asPrinted(double value, char format, int digits) {
    return QString::number(value, format, digits).toDouble();
}

/// A run that a test adds points to. Only its event files have times, and those hold floats.
class GrowingRun {
public:
    explicit GrowingRun(const QString& name) { m_listed.run.id = m_listed.name = name; }

    void add(const SeriesKey& key, qint64 step, double value, int file = 0) {
        const bool isEvent = key.file.isEmpty() && key.origin != Origin::Printed;
        builder.scalars(key).add(
            {step, isEvent ? 1000.0 * (file + 1) + double(step) : NAN, isEvent ? float(value) : value}, file);
    }

    ListedRun now() {
        m_listed.run.data = builder.publish();
        return m_listed;
    }

    RunBuilder builder;

private:
    ListedRun m_listed;
};

/// `section: title title; …`
QString titlesIn(const ChartPlan& plan) {
    QStringList sections;
    for (const ChartSection& section : plan.sections()) {
        QStringList titles;
        for (const QString& id : section.chartIds) {
            titles << plan.chart(id).title;
        }
        sections << section.title + ": " + titles.join(", ");
    }
    return sections.join("; ");
}

/// `id run×points run×points; …`
QString curvesIn(const ChartPlan& plan) {
    QStringList charts;
    for (const ChartSection& section : plan.sections()) {
        for (const QString& id : section.chartIds) {
            charts << id;
            for (const PlannedCurve& curve : plan.curvesOf(plan.chart(id))) {
                charts.last() += QString(" %1×%2")
                                     .arg(plan.groups()[curve.group].name)
                                     .arg(curve.recipe.members.front().inputs.front()->size());
            }
        }
    }
    return charts.join("; ");
}

QString curvesOfRuns(const std::vector<ListedRun>& runs, const MetricsSettings& settings = {}) {
    ChartPlan plan;
    plan.setSettings(settings);
    plan.setRuns(runs);
    return curvesIn(plan);
}

QStringList headingsOf(const RunTableModel& table) {
    QStringList titles;
    std::ranges::transform(table.columns(), std::back_inserter(titles), &RunTableModel::Column::title);
    return titles;
}

/// Returns how many places were damaged.
qint64 readInto(RunBuilder& run, const QString& path, const QByteArray& bytes) {
    const auto decoder = claimFile(path, true).value().format->createDecoder({.path = path}, run);
    const std::string_view all(bytes.constData(), bytes.size());
    if (const qint64 used = decoder->decode(all, 0).consumed; used < bytes.size()) {
        decoder->decodeRest(all.substr(used), used);
    }
    return decoder->damagedPlaces();
}

} // namespace

class TestShownSeries : public QObject {
    Q_OBJECT

    /// What the script prints at a step of training: a count and a value.
    using Printer = std::function<std::optional<std::pair<int, double>>(int step)>;

private slots:
    void thousandsOfTagsAreListedOnAWorkerInTheSameWay() {
        GrowingRun run("a");
        for (int number = 0; number < 2500; ++number) {
            run.add(inEvents(QString("layer%1/loss").arg(number * 7 % 2500)), 0, number);
        }
        ChartPlan plan([] {});
        plan.setRuns({run.now()});
        QVERIFY(!plan.isSettled() && !plan.hasCharts());
        run.add(inEvents("late"), 0, 1);
        plan.setRuns({run.now()});
        QTRY_VERIFY(plan.isSettled());
        ChartPlan atOnce;
        atOnce.setRuns({run.now()});
        QCOMPARE(plan.chartCount(), 2501);
        QCOMPARE(titlesIn(plan), titlesIn(atOnce));
    }

    void theScriptsLossComesFirstAndDetailsWaitToBeAskedFor() {
        const QString reduction = "smdebug/reductions/abs_max/Bert_bert.layer.%1.dense.weight";
        GrowingRun run("a");
        for (const QString& tag : {reduction.arg(0), reduction.arg(1), QString("CrossEntropyLoss_output_0"),
                                   QString("Net_scale.weight")}) {
            run.add(fromHook(tag, Mode::Train), 1, 1);
        }
        run.add(fromHook("CrossEntropyLoss_output_0", Mode::Eval), 1, 1);
        for (const char* tag : {"time/step_seconds", "optimizer/steps", "optimizer/learning_rate",
                                "evaluation/loss", "optimizer/learning_rate/group_1"}) {
            run.add(fromHook(tag), 1, 1);
        }
        run.add(fromHook("optimizer/learning_rate/group_2"), 1, 2);
        for (const char* tag : {"eval/accuracy", "eval/loss", "eval/samples_per_second", "train/epoch",
                                "train/learning_rate", "train/loss", "train/train_loss"}) {
            run.add(inEvents(tag), 1, 1);
        }
        ChartPlan plan;
        plan.setRuns({run.now()});
        const QString usual = "train: train/loss, train/learning_rate; eval: eval/loss, eval/accuracy; "
                              "Speed and progress: eval/samples_per_second, train/epoch, train/train_loss; "
                              "Recorded by the hook: Cross entropy loss, Validation loss, Learning rate, "
                              "Learning rate, group 2, Step time (s)";
        QCOMPARE(titlesIn(plan), usual);
        QCOMPARE(plan.chartCount(), 12);
        QCOMPARE(plan.curvesOf(plan.chart("CrossEntropyLoss_output_0")).size(), 1U);
        QCOMPARE(plan.faultOf("CrossEntropyLoss_output_0@EVAL - \"" + reduction.arg(0) + '"'), "");

        plan.setSettings({.filter = "layer.1", .pinned = {reduction.arg(0)}});
        QCOMPARE(titlesIn(plan), "Pinned: layer.0.dense.weight · Largest magnitude; "
                                 "Details from the hook: layer.1.dense.weight · Largest magnitude");
        plan.setSettings({});
        QCOMPARE(plan.reveal("a", fromHook("Net_scale.weight", Mode::Train)), "Net_scale.weight");
        QCOMPARE(titlesIn(plan), usual + "; Details from the hook: Net_scale.weight");
    }

    void lossesHavePlainNames() {
        QCOMPARE(plainLossName("BCEWithLogitsLoss_output_1"), "BCE with logits loss 2");
        QCOMPARE(plainLossName("loss_output_0"), "Loss");
        QCOMPARE(plainLossName("loss_fn_output_0"), "Loss");
        QCOMPARE(plainLossName("loss_box_output_0"), "box loss");
        QVERIFY(!plainLossName("MSELoss_input_0") && !plainLossName("val_loss_step"));
    }

    void twoLogsAreOneChartWhileTheyGrow() {
        GrowingRun run("a");
        ChartPlan plan;
        for (int step = 5; step <= 100; step += 5) {
            run.add(inEvents("train/loss"), step, lossAt(step));
            run.add(inConsole("loss"), step, asPrinted(lossAt(step), 'g', 4));
            for (int saved = step - 20; step % 25 == 0 && saved <= step; saved += 5) {
                run.add(inState("loss"), saved, lossAt(saved));
            }
            plan.setRuns({run.now()});
            QCOMPARE(curvesIn(plan), QString("train/loss a×%1").arg(step / 5));
        }
        QCOMPARE(plan.reveal("a", inState("loss")), "train/loss");
        run.add(inEvents("train/loss"), 105, 1);
        run.add(inState("loss"), 105, 1.001);
        plan.setRuns({run.now()});
        QCOMPARE(curvesIn(plan), "loss a×21; train/loss a×21");
        run.add(inConsole("train/loss"), 5, 77);
        run.add(inConsole("train/loss"), 10, 78);
        plan.setRuns({run.now()});
        QCOMPARE(plan.curvesOf(plan.chart("train/loss")).size(), 2U);
        QCOMPARE(plan.curvesOf(plan.chart("train/loss")).back().variant, "printed");
    }

    void aResultThatIsPrintedOnceGivesWayToItsCurve() {
        GrowingRun run("a");
        for (int step = 4; step < 50; step += 5) {
            run.add(inEvents("train_loss"), step, lossAt(step));
            run.add(inEvents("val_loss"), step, lossAt(step, 2));
        }
        // The last batch was not logged, and the test is a number of its own.
        run.add(inConsole("train_loss"), 1, 0.034);
        run.add(inConsole("Final val loss"), 1, asPrinted(lossAt(49, 2), 'f', 3));
        run.add(inConsole("test loss"), 1, 0.5);
        QCOMPARE(curvesOfRuns({run.now()}), "train_loss a×10; val_loss a×10; test loss a×1");
    }

    void aLogOfSeveralRunsNeverHidesWhatOnePrinted_data() {
        QTest::addColumn<int>("lag");
        QTest::newRow("in step") << 0;
        QTest::newRow("one behind") << 3;
    }

    void aLogOfSeveralRunsNeverHidesWhatOnePrinted() {
        QFETCH(int, lag);
        GrowingRun text("text");
        GrowingRun table("table");
        for (int step = 1; step <= 20; ++step) {
            for (const auto& [run, origin] : {std::pair(&text, Origin::Printed), {&table, Origin::Logged}}) {
                const SeriesKey shared{.tag = "loss", .file = "train", .origin = origin};
                run->add(inConsole("loss"), step, lossAt(step));
                run->add(shared, step, lossAt(step));
                if (step > lag) {
                    run->add(shared, step - lag, 100 + lossAt(step));
                }
            }
        }
        QVERIFY(curvesOfRuns({text.now()}).startsWith("loss text×20"));
        QCOMPARE(curvesOfRuns({table.now()}), QString("loss table×%1 table×20").arg(40 - lag));
    }

    void aRateIsNoSection() {
        GrowingRun run("a");
        run.add(inConsole("tok/s"), 1, 12345);
        ChartPlan plan;
        plan.setRuns({run.now()});
        QCOMPARE(titlesIn(plan), "Speed and progress: tok/s");
    }

    void aConsoleAndItsLogFileAreOneCurve() {
        GrowingRun run("a");
        for (int step = 1; step <= 5; ++step) {
            run.add(inConsole("loss"), step, lossAt(step));
            run.add({.tag = "loss", .file = "train", .origin = Origin::Printed}, step, lossAt(step));
        }
        QCOMPARE(curvesOfRuns({run.now()}), "loss a×5");
    }

    void printedPointsStandInUntilTheNextCheckpoint() {
        GrowingRun run("a");
        for (int step = 1; step <= 5; ++step) {
            run.add(inConsole("loss"), step, asPrinted(lossAt(step), 'f', 4));
        }
        run.add(inState("loss"), 1, lossAt(1));
        QCOMPARE(curvesOfRuns({run.now()}), "loss a×5");
    }

    void runsWithOneOfTheLogsShareTheChart() {
        GrowingRun both("both");
        GrowingRun state("state");
        GrowingRun events("events");
        GrowingRun printing("printing");
        GrowingRun unlike("unlike");
        for (int step = 1; step <= 3; ++step) {
            for (GrowingRun* run : {&both, &events, &unlike}) {
                run->add(inEvents("eval/loss"), step, lossAt(step));
            }
            both.add(inState("eval_loss"), step, lossAt(step));
            both.add(inConsole("val loss"), step, lossAt(step));
            state.add(inState("eval_loss"), step, lossAt(step, 2));
            printing.add(inConsole("val loss"), step, lossAt(step, 3));
            unlike.add(inState("eval_loss"), step, lossAt(step, 4));
        }
        QCOMPARE(curvesOfRuns({state.now()}), "eval_loss state×3");
        QCOMPARE(curvesOfRuns({state.now(), events.now()}), "eval/loss state×3 events×3");
        QCOMPARE(curvesOfRuns({both.now(), state.now(), printing.now(), unlike.now()}),
                 "eval/loss both×3 state×3 printing×3 unlike×3; eval_loss unlike×3");

        // Settings that name the copy go on working.
        ChartPlan plan;
        plan.setRuns({both.now(), state.now()});
        plan.setSettings({.customCharts = {{"gap", {{}, {"eval_loss * 2"}}}}, .pinned = {"eval_loss"}});
        QCOMPARE(curvesIn(plan), "eval/loss both×3 state×3; gap both×3 state×3");
        QVERIFY(plan.withToggled(&MetricsSettings::pinned, "eval/loss").pinned.isEmpty());
        QCOMPARE(curvesOfRuns({both.now()}, {.filter = "eval_loss"}), "eval/loss both×3");

        RunTableModel table;
        table.setRuns({both.now(), state.now()});
        QCOMPARE(table.columns().at(1).title, "min eval/loss");
        QVERIFY(table.index(1, 1).data().isValid());
        QCOMPARE(table.seriesNames(), QStringList{"eval/loss"});
    }

    void noLoggedPointIsHidden() {
        GrowingRun resumed("resumed");
        GrowingRun sparse("sparse");
        GrowingRun split("split");
        for (int step = 1; step <= 10; ++step) {
            resumed.add(inState("loss"), step, lossAt(step));
            resumed.add(inEvents("train/loss"), step + 5, lossAt(step + 5));
            sparse.add(inState("loss"), step, lossAt(step));
            if (step % 5 == 0) {
                sparse.add(inEvents("train/loss"), step, lossAt(step));
            }
            split.add({.tag = "acc", .file = "train"}, step, 1);
            split.add({.tag = "acc", .file = "val"}, step, 1);
        }
        QCOMPARE(curvesOfRuns({resumed.now()}), "train/loss resumed×10 resumed×10");
        QCOMPARE(curvesOfRuns({sparse.now()}), "train/loss sparse×10");
        QCOMPARE(curvesOfRuns({sparse.now()}, {.xAxis = XAxis::WallTime}), "train/loss sparse×2");
        QCOMPARE(curvesOfRuns({split.now()}), "acc split×10 split×10");
    }

    void whatAResumeSupersededIsNotCompared() {
        GrowingRun run("a");
        for (int step = 1; step <= 20; ++step) {
            run.add(inEvents("train/loss"), step, lossAt(step));
        }
        for (int step = 1; step <= 30; ++step) {
            run.add(inState("loss"), step, lossAt(step, step > 10 ? 2 : 1));
            if (step > 10) {
                run.add(inEvents("train/loss"), step, lossAt(step, 2), 1);
            }
        }
        QCOMPARE(curvesOfRuns({run.now()}), "train/loss a×40");
    }

    void aPrintedNumberIsNotChartedTwice_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("loggedEvery");
        QTest::addColumn<Printer>("print");
        QTest::addColumn<bool>("isSame");
        const auto every = [](int stride, const std::function<std::pair<int, double>(int)>& line) -> Printer {
            return [=](int step) { return step % stride == 0 ? std::optional(line(step)) : std::nullopt; };
        };
        const auto with = [](int count, double value, int decimals = 4) {
            return std::pair(count, asPrinted(value, 'f', decimals));
        };
        QTest::newRow("rounded") << "loss" << 1 << every(1, [=](int at) { return with(at, lossAt(at), 2); })
                                 << true;
        QTest::newRow("fewer") << "loss" << 1 << every(50, [=](int at) { return with(at, lossAt(at), 2); })
                               << true;
        QTest::newRow("more") << "loss" << 50 << every(1, [=](int at) { return with(at, lossAt(at)); })
                              << true;
        QTest::newRow("some shared") << "loss" << 20
                                     << every(30, [=](int at) { return with(at, lossAt(at)); }) << true;
        QTest::newRow("from 1") << "loss" << 1
                                << every(10, [=](int at) { return with(at + 1, lossAt(at), 2); }) << true;
        QTest::newRow("by line") << "loss" << 10
                                 << every(10, [=](int at) { return with(at / 10, lossAt(at), 2); }) << true;
        QTest::newRow("fewer, by line")
            << "loss" << 1 << every(25, [=](int at) { return with(at / 25, lossAt(at)); }) << true;
        QTest::newRow("more, by epoch")
            << "loss" << 40 << every(2, [=](int at) { return with(at / 100, lossAt(at)); }) << true;
        QTest::newRow("a lagging bar") << "loss" << 1 << Printer([=](int at) {
            return at % 7 < 2 ? std::optional(std::pair(at / 9 * 9, asPrinted(lossAt(at), 'g', 3)))
                              : std::nullopt;
        }) << true;
        QTest::newRow("another name")
            << "cost" << 1 << every(10, [=](int at) { return with(at, lossAt(at)); }) << true;
        QTest::newRow("other numbers")
            << "loss" << 1 << every(10, [=](int at) { return with(at, lossAt(at, 2), 3); }) << false;
        QTest::newRow("coarse, by line")
            << "loss" << 1 << every(50, [=](int at) { return with(at / 50, lossAt(at, 2), 2); }) << false;
        QTest::newRow("a mean") << "loss" << 1 << every(100, [=](int at) {
            double sum = 0;
            for (int step = at - 99; step <= at; ++step) {
                sum += lossAt(step);
            }
            return with(at / 100, sum / 100);
        }) << false;
        QTest::newRow("alike at first")
            << "loss" << 10 << every(10, [=](int at) { return with(at, lossAt(at, at < 990 ? 1 : 2)); })
            << false;
    }

    void aPrintedNumberIsNotChartedTwice() {
        QFETCH(QString, name);
        QFETCH(int, loggedEvery);
        QFETCH(Printer, print);
        QFETCH(bool, isSame);
        GrowingRun run("a");
        ChartPlan plan;
        bool wasOne = false;
        for (int step = 1; step <= 1000; ++step) {
            const auto line = print(step);
            if (line) {
                run.add(inConsole(name), line->first, line->second);
            }
            // The log comes in bursts.
            for (int logged = step - 19; step % 20 == 0 && logged <= step; ++logged) {
                if (logged % loggedEvery == 0) {
                    run.add(inEvents("Loss/train"), logged, lossAt(logged));
                }
            }
            plan.setRuns({run.now()});
            const bool isOne = plan.chartCount() == 1 && plan.runs().front().run.data->scalars.size() == 2;
            QVERIFY2(!isSame || isOne || !wasOne, qPrintable(QString("It flickers at step %1").arg(step)));
            wasOne = isOne;
        }
        QCOMPARE(wasOne, isSame);
        QCOMPARE(curvesOfRuns({run.now()}), curvesIn(plan));
    }

    void aPrintedPercentageIsTheSameNumber() {
        GrowingRun run("a");
        for (int epoch = 1; epoch <= 3; ++epoch) {
            run.add(inEvents("val/accuracy"), epoch * 100LL, 1 / lossAt(epoch));
            run.add(inConsole("acc"), epoch, asPrinted(100 / lossAt(epoch), 'f', 1));
        }
        QCOMPARE(curvesOfRuns({run.now()}), "val/accuracy a×3");
    }

    void theTablePrefersTheScriptsLossAndNamesTheHooksPlainly() {
        GrowingRun run("a");
        run.add(fromHook("smdebug/reductions/max/loss_weight", Mode::Train), 1, 1);
        run.add(fromHook("evaluation/loss"), 1, 1);
        RunTableModel table;
        table.setRuns({run.now()});
        QCOMPARE(headingsOf(table).at(1), "min Validation loss");
        run.add(inEvents("train/loss"), 1, 2);
        table.setRuns({run.now()});
        QCOMPARE(headingsOf(table).at(1), "min train/loss");
    }

    void longSeriesAreComparedOnAWorker() {
        constexpr int kSteps = 30'000;
        GrowingRun brief("brief");
        GrowingRun lengthy("lengthy");
        const auto train = [](GrowingRun& run, int from, int to, double inTable) {
            for (int step = from; step < to; ++step) {
                run.add(inEvents("eval/loss"), step, 1.0 / (step + 1));
                run.add(inState("eval_loss"), step, inTable / (step + 1));
            }
        };
        train(brief, 0, 10, 1);
        train(lengthy, 0, kSteps, 1);
        int changes = 0;
        ChartPlan plan([&changes] { ++changes; });
        RunTableModel table;
        const auto show = [&](const std::vector<ListedRun>& runs) {
            plan.setRuns(runs);
            table.setRuns(runs);
        };
        const auto lowest = [&table] {
            return table.index(1, table.columnOf("min:eval/loss")).data(RunTableModel::kValueRole).toFloat();
        };
        show({brief.now(), lengthy.now()});
        QVERIFY(!plan.isSettled());
        QCOMPARE(curvesIn(plan), "eval/loss brief×10");
        QTRY_COMPARE(curvesIn(plan), "eval/loss brief×10 lengthy×30000");
        QTRY_COMPARE(lowest(), float(1.0 / kSteps));
        QCOMPARE(changes, 1);

        // The curves stay meanwhile, and what arrives while the worker is busy is not lost.
        train(lengthy, kSteps, 2 * kSteps, 1);
        show({brief.now(), lengthy.now()});
        train(lengthy, 2 * kSteps, 2 * kSteps + 1, 2);
        show({brief.now(), lengthy.now()});
        QCOMPARE(curvesIn(plan), "eval/loss brief×10 lengthy×30000");
        QTRY_VERIFY(plan.isSettled());
        QCOMPARE(curvesIn(plan), curvesOfRuns({brief.now(), lengthy.now()}));
        QVERIFY(curvesIn(plan).contains("eval_loss lengthy×60001"));
        QTRY_COMPARE(lowest(), float(1.0 / (2 * kSteps + 1)));
    }

    void defaultsComeLastInTheTableUnlessTheyVary() {
        const QString path = "/run/stepwatch-hparams.jsonl";
        GrowingRun first("a");
        GrowingRun second("b");
        for (GrowingRun* run : {&first, &second}) {
            QCOMPARE(readInto(run->builder, path, contentOf(dataPath("launch/version-1.hparams.jsonl"))), 0);
            run->add(inEvents("loss"), 1, 1);
        }
        QCOMPARE(
            readInto(first.builder, "/run/.hydra/config.yaml", "output_dir: a\ndb:\n  password: hunter22\n"),
            0);
        QCOMPARE(readInto(second.builder, path,
                          R"({"version": 1, "values": {"fp16": true, "output_dir": "b"}})"
                          "\n"
                          R"({"version": 2, "values": {"later": 1}})"
                          "\n"),
                 1);
        QCOMPARE(first.now().run.data->hparams["db.password"], "***");
        RunTableModel table;
        table.setRuns({first.now(), second.now()});
        QCOMPARE(headingsOf(table), (QStringList{"Run", "min loss", "at step", "fp16", "db.password",
                                                 "learning_rate", "max_steps", "optim", "output_dir",
                                                 "Duration", "Last point", "adam_beta1", "run_name"}));
    }
};

STEPWATCH_SUITE(TestShownSeries)
#include "test_shown_series.moc"
