#include "models/config/hook/hook_check.h"
#include "models/config/hook/hook_fields.h"
#include "models/config/hook/hook_summary.h"
#include "tests/support/configs.h"
#include "tests/support/event_writer.h"
#include "tests/support/suites.h"

#include <QTemporaryDir>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

Json hookWith(const QString& hookParameters, const QString& collection = "weights",
              const QString& parameters = {}) {
    return json(QString("{'HookParameters': {%1}, 'CollectionConfigurations': [{'CollectionName': '%2', "
                        "'CollectionParameters': {%3}}]}")
                    .arg(hookParameters, collection, parameters));
}

} // namespace

class TestHookConfig : public QObject {
    Q_OBJECT

private slots:
    void hookProblem_data() {
        QTest::addColumn<Json>("hook");
        QTest::addColumn<QString>("expected");
        const auto own = [](const QString& parameters) { return hookWith({}, "weights", parameters); };
        QTest::newRow("clean") << hookWith("'save_interval': ' +1_0 ', 'reductions': 'min,,abs_l2_norm'")
                               << "";
        QTest::newRow("zero") << hookWith("'save_interval': 0.5") << "error *save_interval: An interval of 0";
        QTest::newRow("zero in eval") << own("'eval.save_interval': '0'") << "error *eval.save_interval";
        QTest::newRow("zero in predict")
            << own("'predict.save_interval': 0") << "warning *predict.save_interval";
        QTest::newRow("negative") << own("'save_interval': -5") << "warning *save_interval: A negative";
        QTest::newRow("decimal text")
            << own("'start_step': '500.0'") << "error *start_step: Expected a whole";
        QTest::newRow("steps as list")
            << own("'save_steps': [1], 'save_interval': 9") << "error *save_steps: Expected one string";
        QTest::newRow("spare comma") << own("'save_steps': '1,', 'end_step': 0")
                                     << "error *save_steps: An item is empty";
        QTest::newRow("steps add") << own("'save_steps': '1'")
                                   << "warning *save_steps: These add to the default interval of 500";
        QTest::newRow("empty range") << own("'start_step': 1, 'end_step': 9") << "warning *end_step: No step";
        QTest::newRow("off the grid")
            << own("'start_step': 1") << "warning *start_step: Step 1 is not a multiple";
        QTest::newRow("misspelt") << own("'Save_intervall': 1") << "Did you mean \"save_interval\"?";
        QTest::newRow("norm") << own("'reductions': 'l2'")
                              << "error *reductions: \"l2\" is not known. Did you mean \"l2_norm\"?";
        QTest::newRow("shape alone") << own("'save_shape': 'true'") << "warning *save_shape";
        QTest::newRow("shape as text")
            << own("'save_shape': 'true', 'reductions': 'min'") << "error *save_shape";
        QTest::newRow("flag") << hookWith("'save_all': 'yes'") << "error *save_all";
        QTest::newRow("empty reductions") << own("'reductions': ''") << "saves nothing at all";
        QTest::newRow("only shapes") << own("'save_shape': true") << "[Add an empty list of them]";
        QTest::newRow("export off but on")
            << hookWith("'export_tensorboard': false, 'tensorboard_dir': '/tb'") << "turns the export on";
        QTest::newRow("another framework's") << hookWith({}, "trees") << "It is built in for xgboost";
        QTest::newRow("mean of labels") << hookWith("'save_all': true, 'reductions': 'min,abs_mean'")
                                        << "warning*integer inputs*abs_mean";
        QTest::newRow("workers") << hookWith("'include_workers': 'every'") << "warning *include_workers";
        QTest::newRow("no pattern") << hookWith({}, "gradient")
                                    << "needs a pattern. Did you mean \"gradients\"?";
        QTest::newRow("no name") << hookWith({}, "") << "error *CollectionName";
        QTest::newRow("gradients in eval") << hookWith({}, "gradients", "'eval.save_interval': 0")
                                           << "warning *eval.save_interval: Gradients";
        QTest::newRow("reduced losses")
            << hookWith({}, "losses", "'reductions': 'min'") << "warning *reductions";
        QTest::newRow("bad pattern") << own("'include_regex': 'a('") << "error *include_regex";
        QTest::newRow("not Python") << own("'include_regex': '(?<n>a)'") << "Python has no “(?<”";
        QTest::newRow("late flag") << own("'include_regex': '(?i)a,a(?i)b'") << "error*only at the start";
        QTest::newRow("home") << json("{'LocalPath': '~/t'}") << "warning*does not expand";
        QTest::newRow("only Python") << own("'include_regex': '(?P<n>\\\\u00e9)(?<!a)[(?<]\\\\\\\\p'") << "";
        QTest::newRow("comma in count")
            << own("'include_regex': 'a{1,2}'") << "warning *include_regex: A comma";
    }

    void hookProblem() {
        QFETCH(Json, hook);
        QFETCH(QString, expected);
        QCOMPARE(mismatch([](const Json& config) { return checkHook(config, Framework::named("pytorch")); },
                          hook, expected),
                 "");
    }

    void hookSchedule_data() {
        QTest::addColumn<QString>("hookParameters");
        QTest::addColumn<QString>("ownParameters");
        QTest::addColumn<QString>("expected");
        QTest::newRow("default") << "" << "" << "Steps 0, 500, 1000, …";
        QTest::newRow("each key on its own") << "'save_interval': 9, 'start_step': 25, 'end_step': 50"
                                             << "'save_interval': 10" << "Steps 30, 40";
        QTest::newRow("own beats prefixed")
            << "'train.save_interval': 9" << "'save_interval': 2" << "Steps 0, 2, 4, …";
        QTest::newRow("null does not inherit")
            << "'save_interval': 9" << "'save_interval': null" << "Steps 0, 500, 1000, …";
        QTest::newRow("modes") << "'eval.save_interval': 1" << ""
                               << "Training steps 0, 500, 1000, …; Evaluation steps 0, 1, 2, …";
        QTest::newRow("listed only") << "" << "'save_steps': '7, 3', 'end_step': 0" << "Steps 3, 7";
        QTest::newRow("listed and range")
            << "'save_interval': 10" << "'save_steps': '5', 'end_step': 1000" << "Steps 0, 5, 10, 20, …, 990";
        QTest::newRow("never") << "'end_step': 0" << "" << "Never saved";
        QTest::newRow("past 64 bits")
            << "'start_step': 1e30, 'save_interval': 1e30, 'end_step': -1e30" << "" << "Never saved";
        QTest::newRow("shapes alone")
            << "'end_step': 1" << "'reductions': '', 'save_shape': true" << "Step 0; Only shapes";
        QTest::newRow("own reductions")
            << "'reductions': 'min', 'end_step': 1" << "'reductions': 'max', 'save_raw_tensor': true"
            << "Step 0; Whole tensors, and max";
    }

    void hookSchedule() {
        QFETCH(QString, hookParameters);
        QFETCH(QString, ownParameters);
        QFETCH(QString, expected);
        const HookEffect effect(hookWith(hookParameters, "weights", ownParameters),
                                Framework::named("pytorch"));
        QCOMPARE(summarize(effect, "weights").join("; "), expected);
    }

    void collectionsDependOnFramework() {
        const Json metrics = hookWith({}, "metrics");
        QVERIFY(hasErrors(checkHook(metrics, Framework::named("pytorch"))));
        QVERIFY(checkHook(metrics, Framework::named("tensorflow")).isEmpty());
        QCOMPARE(
            HookEffect(metrics, Framework::named("xgboost")).schedule("metrics", HookMode::Global).interval,
            10);
        QCOMPARE(HookEffect(hookWith({}, "all"), Framework::named("pytorch")).collections().join(' '),
                 "losses weights biases gradients default all");
    }

    void tellsWhereAValueIsInheritedFrom() {
        const Json hook = json("{'save_interval': 9, 'eval.save_interval': '2'}");
        const auto inherited = [&](std::optional<HookMode> mode, const QString& parameters) {
            const Json entry =
                json("{'CollectionName': 'weights', 'CollectionParameters': {" + parameters + "}}");
            const Inherited found =
                inheritedValue(hook_fields::kSaveInterval, mode, hook, entry, Framework::named({}));
            return found.value + ' ' + found.source;
        };
        QCOMPARE(inherited(std::nullopt, ""), "9 hook");
        QCOMPARE(inherited(HookMode::Eval, ""), "2 hook");
        QCOMPARE(inherited(HookMode::Eval, "'save_interval': 4"), "4 all modes");
        QCOMPARE(inherited(HookMode::Eval, "'save_interval': null"), "500 default");
    }

    /// The Python hook is held to the same table.
    void previewAgreesWithTheTableOfSchedules() {
        const QByteArrayList lines = contentOf(dataPath("hook/schedule_cases.jsonl")).trimmed().split('\n');
        QCOMPARE(lines.size(), 58);
        const ConfigKind& kind = *findKind("hook");
        for (const QByteArray& line : lines) {
            const Json row = parseJsonText(line).value();
            const QString name = row["name"].text() + ": ";
            const bool isRejected = hasErrors(kind.check(row["config"], {}));
            const Json saves =
                isRejected ? Json(Json::Type::Null) : kind.effect(row["config"], {.steps = 1100})["saves"];
            QCOMPARE(name + oneLine(orderedLike(saves, row["saves"])), name + oneLine(row["saves"]));
        }
    }

    void noticesWhatAnEarlierRunLeft() {
        const QTemporaryDir folder;
        const Json config = Json::object({{"LocalPath", folder.path()}});
        QCOMPARE(listed(checkHookFolder(config, {})), "");
        appendTo(folder.filePath("claim.smd"), {});
        QVERIFY(listed(checkHookFolder(config, {})).contains("no tensors are saved"));
        appendTo(folder.filePath("training_job_end.ts"), {});
        QVERIFY(listed(checkHookFolder(config, {})).startsWith("warning"));
        QVERIFY(listed(checkHookFolder(config, {.run = Json::object()})).startsWith("error"));
    }
};

STEPWATCH_SUITE(TestHookConfig)
#include "test_hook_config.moc"
