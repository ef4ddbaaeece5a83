#include "models/formats/smdebug/trial_files.h"
#include "models/rules/rule_runner.h"
#include "models/rules/story.h"
#include "models/sources/local/local_source.h"
#include "models/store/run_builder.h"
#include "models/text/json_text.h"
#include "models/watch/run_catalog.h"
#include "tests/support/event_writer.h"
#include "tests/support/suites.h"

#include <QTemporaryDir>
#include <QTest>

#include <random>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

constexpr double kNan = std::numeric_limits<double>::quiet_NaN();

/// A run of metrics that grows under an examination.
class LiveRun {
public:
    explicit LiveRun(const QString& rules = R"({"version": 1})") : m_settings(*parseJsonText(rules)) {}

    void log(const QString& tag, qint64 step, double value) {
        m_builder.scalars({tag}).add({step, 1000.0 + double(step), value}, 0);
    }

    void log(const SeriesKey& key, const Point& point) { m_builder.scalars(key).add(point, 0); }

    void addChecks(const QString& path) {
        m_builder.setDocument({Document::Kind::HookChecks, path, QFileInfo(path).size()});
    }

    Diagnosis examine() {
        Run run;
        run.data = m_builder.publish();
        run.source = std::make_shared<LocalSource>();
        return m_examination.advance(run, m_settings, {}).diagnosis;
    }

    /// As `rule@step`.
    QString findings() {
        QStringList found;
        for (const Finding& finding : withSymptoms(examine().findings)) {
            found << finding.rule + '@' + QString::number(finding.evidence.step);
        }
        return found.join(' ');
    }

private:
    RuleSettings m_settings;
    RunBuilder m_builder;
    RuleRunner m_examination;
};

double falling(qint64 step) {
    return 0.3 + 2 * std::exp(double(step) / -150);
}

} // namespace

class TestRules : public QObject {
    Q_OBJECT

private slots:
    void metricsAreKnownByTheirNames() {
        const std::vector<std::pair<MetricRole, QStringList>> table{
            {MetricRole::TrainingLoss,
             {"loss", "Loss/train", "train_loss_epoch", "losses/policy", "train-logloss", "interval_loss",
              "trainLoss"}},
            {MetricRole::ValidationLoss,
             {"val_loss", "eval/loss", "Loss/test", "validation-logloss", "valLoss"}},
            {MetricRole::GradientNorm, {"grad_norm", "train/gradient_norm", "grad_2.0_norm_total"}},
            {MetricRole::LearningRate, {"lr", "lr-Adam", "train/learning_rate"}},
            {MetricRole::ValidationScore, {"val_acc", "eval/f1", "metrics/mAP50-95(B)", "eval_top1"}},
            {MetricRole::Return,
             {"rollout/ep_rew_mean", "charts/episodic_return", "ray/tune/episode_reward_mean"}},
            {MetricRole::Other,
             {"loss_scale", "best_val_loss", "accuracy", "glossary",
              "smdebug/reductions/l2/gradient/norm.weight"}}};
        for (const auto& [role, tags] : table) {
            for (const QString& tag : tags) {
                QVERIFY2(roleOfMetric({tag}) == role, qPrintable(tag));
            }
        }
        QCOMPARE(roleOfMetric({"epoch_loss", "validation"}), MetricRole::ValidationLoss);
    }

    void healthyCurvesRaiseNoAlarmAtAnyMoment() {
        for (int seed = 0; seed < 48; ++seed) {
            std::mt19937 chance(seed);
            std::lognormal_distribution<double> noise(0, 0.05 + 0.15 * (seed % 4));
            const qint64 warmUp = qint64{seed} % 3 * 600;
            LiveRun run;
            for (qint64 step = 0; step < 4000; ++step) {
                const double level = falling(std::max<qint64>(step - warmUp, 0));
                run.log("lr", step, std::min(1.0, double(step + 1) / double(warmUp + 1)));
                run.log("train/loss", step, level * noise(chance));
                run.log("grad_norm", step,
                        step % 700 == 0 ? kNan : 50 * level * noise(chance)); // a scaler's skipped step
                if (step % 50 == 0) {
                    run.log("val/loss", step, 1.3 * level * std::pow(noise(chance), 0.3));
                    QVERIFY2(run.findings().isEmpty(),
                             qPrintable(QString("seed %1: %2").arg(seed).arg(run.findings())));
                }
            }
        }
    }

    void findingsDoNotDependOnHowTheDataArrives() {
        const QString rules =
            R"({"version": 1, "condition": {"conditions": ["val/loss > 2 * loss || loss < 0"]}})";
        std::optional<Diagnosis> expected;
        for (const qint64 every : {3000, 1, 37}) {
            LiveRun run(rules);
            for (qint64 step = 0; step < 3000; ++step) {
                run.log("loss", step,
                        step >= 2990      ? kNan
                        : step > 2920     ? 2
                        : step / 3 == 400 ? 1.5
                                          : falling(step));
                run.log("grad_norm", step, step > 2900 ? std::exp(double(step - 2900) / 5) : 1);
                if (step % 40 == 0) {
                    run.log("val/loss", step, falling(step) + std::max(0.0, double(step - 1000) / 2000));
                }
                if (step % every == 0) {
                    run.examine();
                }
            }
            QCOMPARE(run.findings(), "condition@1640 exploding_gradient@2924 non_finite@2990 "
                                     "overtraining@900 loss_spike@1200");
            QVERIFY(expected.value_or(run.examine()).findings == run.examine().findings);
            expected = run.examine();
        }
        QCOMPARE(fullText(expected->findings.back()).section(" Look", 0, 0),
                 "From step 1200, loss leapt from about 0.301 to 1.5. It happened twice.");
    }

    void aDivergenceIsOneStoryAndAnEarlierSpikeAnother() {
        LiveRun run;
        for (qint64 step = 0; step < 3000; ++step) {
            const double blowUp = std::exp(std::max(double(step - 2900) / 5, 0.0));
            run.log("lr", step, double(step + 1) / 1000);
            run.log("loss", step, step >= 2990 ? kNan : step / 3 == 400 ? 1.5 : falling(step) * blowUp);
            run.log("grad_norm", step, blowUp);
        }
        const std::vector<Finding> stories = run.examine().findings;
        QCOMPARE(run.findings(), "exploding_gradient@2924 non_finite@2990 loss_spike@1200");
        QCOMPARE(stories.size(), 2);
        QVERIFY(fullText(stories[0])
                    .startsWith("The learning rate is too high: the training diverged when the warm-up had "
                                "raised it to 2.9"));
        QVERIFY2(fullText(stories[0]).endsWith("At step 2990, loss turned NaN. Keep its peak below 0.975."),
                 qPrintable(fullText(stories[0])));
    }

    void everyRuleThatOneExplainsExistsAndNoneExplainsItself() {
        const std::function<bool(const RuleKind&, int)> ends = [&ends](const RuleKind& kind, int depth) {
            return depth > 0 && std::ranges::all_of(kind.explains, [&](const char* name) {
                       const auto next = std::ranges::find(ruleKinds(), QString(name), &RuleKind::key);
                       return next != ruleKinds().end() && ends(*next, depth - 1);
                   });
        };
        for (const RuleKind& kind : ruleKinds()) {
            QVERIFY2(ends(kind, int(ruleKinds().size())), kind.name);
        }
    }

    void aLossThatDropsToExactlyZeroIsNoLossThatComesDownToIt() {
        const auto findingsOf = [](const std::function<double(qint64)>& loss) {
            LiveRun run;
            for (qint64 step = 0; step < 400; step += 10) {
                run.log("loss", step, loss(step));
            }
            return run.findings();
        };
        QCOMPARE(findingsOf([](qint64 step) { return step < 130 ? falling(step) : 0; }), "loss_zero@130");
        QCOMPARE(findingsOf([](qint64) { return 0; }), "loss_zero@0");
        QCOMPARE(
            findingsOf([](qint64 step) { return std::round(2000 * std::exp(double(step) / -20)) / 1000; }),
            "");
    }

    void nanBetweenValidationsIsFillerUntilAValidationIsMissed() {
        for (const qint64 first : {0, 4}) {
            LiveRun run;
            for (qint64 epoch = 0; epoch < 70; ++epoch) {
                run.log("train_loss", epoch, falling(10 * epoch));
                run.log("val_loss", epoch, epoch % 5 == first && epoch < 50 ? falling(10 * epoch) : kNan);
                QVERIFY2(epoch > 50 || run.findings().isEmpty(), qPrintable(run.findings()));
            }
            QVERIFY(run.findings().startsWith("non_finite@"));
        }
    }

    void aMildRiseOfTheValidationLossIsNoFaultWhileItsScoreImproves() {
        const auto findingsOf = [](double rise, double gain) {
            LiveRun run;
            for (qint64 step = 0; step < 3000; step += 50) {
                const double late = std::max(0.0, double(step - 1000) / 2000);
                run.log("train/loss", step, falling(step) - 0.2 * late);
                run.log("val/loss", step, falling(step) + rise * late);
                run.log("val/accuracy", step, 1 - falling(step) / 3 + gain * late);
            }
            return run.findings().section('@', 0, 0);
        };
        QCOMPARE(findingsOf(0.1, 0.05), "");
        QCOMPARE(findingsOf(0.1, -0.05), "overfit");
        QCOMPARE(findingsOf(1, 0.05), "overfit");
    }

    void anAgentsLossMayGrowWithItsReturns() {
        for (const QString& other : QStringList{"rollout/ep_rew_mean", "throughput"}) {
            LiveRun run;
            for (qint64 step = 0; step < 3000; step += 10) {
                run.log("train/loss", step, 1 + double(step) / 100);
                run.log(other, step, double(step));
            }
            QCOMPARE(run.findings().isEmpty(), other != "throughput");
        }
    }

    void slowStepsAreTheHostsIfTheTrainingWaitedForACore() {
        for (const int waited : {0, 40}) {
            const QTemporaryDir folder;
            const QString path = folder.filePath("checks.jsonl");
            LiveRun run;
            for (qint64 step = 0; step < 500; ++step) {
                run.log("time/step_seconds", step, step % 10 == 9 ? 1 : 0.1);
            }
            // It is read as it grows, a piece of a line at a time.
            const QByteArray text = R"({"version": 1, "rank": 0})"
                                    "\n"
                                    R"({"kind": "process", "step": 0, "waited": 1})"
                                    "\nnot JSON\n" +
                                    QString(R"({"kind": "process", "step": 490, "waited": %1})"
                                            "\n")
                                        .arg(1 + waited)
                                        .toUtf8();
            for (qsizetype offset = 0; offset < text.size(); offset += 7) {
                appendTo(path, text.mid(offset, 7));
                run.addChecks(path);
                run.examine();
            }
            QCOMPARE(fullText(run.examine().findings.at(0))
                         .startsWith("The host is busy: the training waited 40 s"),
                     waited > 0);
        }
    }

    void theScriptsOwnLossIsPreferredAndASampledBatchComesLast() {
        LiveRun run;
        const auto logRising = [&run](const SeriesKey& key) {
            for (qint64 step = 0; step < 3000; step += 40) {
                run.log(key, {step, 1000, falling(step) + std::max(0.0, double(step - 1000) / 2000)});
            }
        };
        const auto blamed = [&run] {
            QStringList places;
            for (const Finding& finding : withSymptoms(run.examine().findings)) {
                places << finding.rule + ' ' + finding.evidence.key.tag + repeatsOf(finding);
            }
            places.sort();
            return places.join(", ");
        };
        for (qint64 step = 0; step < 3000; step += 10) {
            run.log({.tag = "MSELoss_output_0", .mode = Mode::Train, .origin = Origin::Hook},
                    {step, 1000, falling(step), step});
        }
        logRising({.tag = "MSELoss_output_0", .mode = Mode::Eval, .origin = Origin::Hook});
        QCOMPARE(blamed(), "overfit MSELoss_output_0, overtraining MSELoss_output_0");
        logRising({.tag = "evaluation/loss", .origin = Origin::Hook});
        run.log("test_loss", 3000, 1); // a final result
        QCOMPARE(blamed(), "overfit evaluation/loss, overtraining evaluation/loss");
        logRising({.tag = "val loss", .origin = Origin::Printed});
        QCOMPARE(blamed(), "overfit evaluation/loss, overtraining val loss");
        logRising({.tag = "eval/loss"});
        for (qint64 step = 0; step < 3000; step += 10) {
            run.log("train/loss", step, falling(step));
        }
        QCOMPARE(blamed(), "overfit eval/loss, overtraining eval/loss");
    }

    void aFindingGoesWhenItIsNoLongerTrue() {
        LiveRun run;
        for (qint64 step = 0; step < 1000; ++step) {
            run.log("loss", step, falling(std::max<qint64>(step - 600, 0)));
            if (step == 400 || step == 600) {
                QCOMPARE(run.findings(), step == 400 ? "" : "loss_not_decreasing@600");
            }
        }
        QCOMPARE(run.findings(), "");
    }

    void aNanThatPassesIsAWarningAndHidesNoLaterOne() {
        LiveRun run;
        for (qint64 step = 0; step < 300; ++step) {
            run.log("loss", step, step == 50 || step >= 250 ? kNan : falling(step));
            run.log("val_loss", step, step == 0 ? kNan : falling(step));
            if (step == 20 || step == 200) {
                QCOMPARE(run.findings(), step == 20 ? "" : "non_finite@50");
                QVERIFY(step == 20 || run.examine().findings.front().severity == Severity::Warning);
            }
        }
        QCOMPARE(run.findings(), "non_finite@250");
        QVERIFY(run.examine().findings.front().severity == Severity::Serious);
    }

    void aResumedRunIsNoSpike() {
        LiveRun run;
        for (qint64 point = 0; point < 2000; ++point) {
            run.log("loss", point % 1000, falling(point % 1000));
        }
        QCOMPARE(run.findings(), "");
    }

    void aRuleWithoutDataSaysWhatToTurnOn() {
        LiveRun run(
            R"({"version": 1, "condition": {"conditions": ["acc < 1"]}, "dead_relu": {"enabled": false}})");
        run.log("loss", 0, 1);
        QHash<QString, QString> needs;
        for (const Need& need : run.examine().needs) {
            needs.insert(need.rule, need.advice);
        }
        QCOMPARE(needs["vanishing_gradient"], "Turn on the “gradients” collection in the hook config.");
        QCOMPARE(needs["condition"], "Log a metric called “acc”.");
        QVERIFY(!needs.contains("loss_spike") && !needs.contains("dead_relu"));
    }

    void badRulesAreRefusedWithTheirPlace_data() {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("error");
        QTest::newRow("text") << R"({"version": 1, "stalled": {"seconds": "soon"}})"
                              << "stalled/seconds: Expected a number";
        QTest::newRow("negative") << R"({"version": 1, "stalled": {"seconds": -1}})"
                                  << "stalled/seconds: Expected a number from 0";
        QTest::newRow("formula") << R"({"version": 1, "condition": {"conditions": ["a >"]}})"
                                 << "condition/conditions/0: “a >” is not a formula";
        QTest::newRow("no comparison")
            << R"({"version": 1, "condition": {"conditions": ["a"]}})" << "compares nothing";
        QTest::newRow("newer") << R"({"version": 2})" << "needs a newer Stepwatch";
        QTest::newRow("a list") << "[]" << "is a JSON object";
    }

    void badRulesAreRefusedWithTheirPlace() {
        QFETCH(QString, rules);
        QFETCH(QString, error);
        const QTemporaryDir home;
        qputenv("STEPWATCH_HOME", home.path().toUtf8());
        appendTo(RuleSettings::usualFile(), rules.toUtf8());
        QVERIFY2(RuleSettings::loadUsual().error().message.contains(error),
                 qPrintable(RuleSettings::loadUsual().error().message));
        // Saving never loses it: a broken file is set aside, and a newer one stays.
        const bool isNewer = error.contains("newer");
        QCOMPARE(RuleSettings().saveAsUsual().has_value(), !isNewer);
        QCOMPARE(QDir(home.path()).entryList({"rules.json*"}).size(), isNewer ? 1 : 2);
    }

    void aTrackersLateFlushIsNoStall() {
        const auto isStalled = [](double flushDelay) {
            RunBuilder builder;
            builder.scalars({"loss"}).add({0, double(QDateTime::currentSecsSinceEpoch() - 2400), 1}, 0);
            builder.tracked().flushDelay = flushDelay;
            Run run;
            run.data = builder.publish();
            run.source = std::make_shared<LocalSource>();
            run.launched = LaunchedRun();
            run.launched.edit().attempt = 1;
            run.launched.edit().status.state = RunState::Running;
            const Diagnosis diagnosis = RuleRunner().advance(run, RuleSettings(), {}).diagnosis;
            return std::ranges::count(diagnosis.findings, QString("stalled"), &Finding::rule) > 0;
        };
        QVERIFY(isStalled(15));
        QVERIFY(!isStalled(1200));
    }

    void storedVersionsStillOpen() {
        const RuleSettings settings = *RuleSettings::load(dataPath("rules/version-1.rules.json"));
        QVERIFY(settings.check().isEmpty() && !settings.notifies() && settings.stopsOn("non_finite") &&
                !settings.isEnabled("overfit"));
        const FirstNan caught = *readFirstNan(LocalSource(), dataPath("hook/version-1"));
        QCOMPARE(caught.step, 1);
        QVERIFY((caught.key == SeriesKey{"fc1_output_0", {}, Mode::Train, "worker_0"}));
        LiveRun run;
        run.addChecks(dataPath("hook/version-1/checks.jsonl"));
        QCOMPARE(run.findings(), "loss_input@0");
        QVERIFY(run.examine().findings.front().source.startsWith("train.py:"));
    }
};

STEPWATCH_SUITE(TestRules)
#include "test_rules.moc"
