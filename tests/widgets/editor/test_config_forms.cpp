#include "models/config/benchmark/benchmark_fields.h"
#include "models/config/hook/hook_fields.h"
#include "models/config/machine/machine_fields.h"
#include "models/runs/run_set.h"
#include "tests/support/configs.h"
#include "tests/support/editor_driver.h"
#include "tests/support/event_writer.h"
#include "tests/support/suites.h"
#include "widgets/editor/step_strip.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>
#include <QTableWidget>
#include <QTemporaryDir>

using namespace stepwatch;
using namespace stepwatch::test;

/// What each kind's form writes and shows.
class TestConfigForms : public QObject {
    Q_OBJECT

    void open(const QString& sample, const RunSet* runs = nullptr) {
        const OpenedConfig opened = findKind(sample) != nullptr
                                        ? OpenedConfig::blank(*findKind(sample))
                                        : openConfig(dataPath("configs/" + sample)).value();
        m_original = opened.file.text();
        m_editor.emplace(new ConfigWindow(*opened.kind, runs));
        m_editor->window()->document().load({}, opened.file);
        QCoreApplication::processEvents();
    }

    QString originalWith(const QString& before, const QString& after) const {
        return QString(m_original).replace(before, after);
    }

    StepStrip::Lane lane(const QString& label) const {
        const auto& lanes = m_editor->find<StepStrip>()->lanes();
        const auto found = std::ranges::find(lanes, label, &StepStrip::Lane::label);
        return found == lanes.end() ? StepStrip::Lane() : *found;
    }

    QString m_original;
    std::optional<EditorDriver> m_editor;

private slots:
    void cleanup() { m_editor.reset(); }

    void everyFieldHasAnEditor() {
        for (const auto& [kind, prefix, fields] :
             {std::tuple{"hook", "hookScope/", hook_fields::hookParameters()},
              {"hook", "collectionScope/", hook_fields::collectionParameters()},
              {"benchmark", "", perfzero::flags()},
              {"machine", "", machine_fields::all()}}) {
            open(kind);
            for (const Field& field : fields) {
                const QString name = field.type == Field::Type::ChoiceList ? field.key + ".min"
                                     : field.key == perfzero::kTpu.key     ? "zone"
                                                                           : field.key;
                QVERIFY(m_editor->find<QWidget>(prefix + name)->focusPolicy() != Qt::NoFocus);
            }
        }
    }

    void hookShowsWhatIsInheritedAndDrawsTheSteps() {
        open("hook.json");
        m_editor->selectCollection("gradients");
        QCOMPARE(m_editor->find("train.save_interval")->placeholderText(), "100 · hook");
        QCOMPARE(m_editor->find("train.end_step")->placeholderText(), "900 · all modes");
        QCOMPARE(m_editor->find<QCheckBox>("reductions.min")->checkState(), Qt::PartiallyChecked);
        m_editor->type("train.save_interval", "400");
        QCOMPARE(m_editor->text(), originalWith(R"("900")", R"("900", "train.save_interval": "400")"));
        QCOMPARE(lane("gradients · Training").marks, (std::vector<qint64>{0, 400, 800}));
        QCOMPARE(lane("gradients · Evaluation").note, "Never saved");
        QCOMPARE(lane("gradients · No mode set").marks.size(), 9U);
    }

    void hookKeepsSpellings() {
        open("hook.json");
        m_editor->type("save_interval", "5");
        m_editor->click("save_all");
        m_editor->click("reductions.min");
        m_editor->click("reductions.sum");
        QCOMPARE(m_editor->text(), originalWith(R"(100, "save_all": "False", "reductions": "min, abs_max")",
                                                R"(5, "save_all": "True", "reductions": " abs_max,sum")"));
    }

    void collectionsAreTickedAddedAndRemoved() {
        open("hook.json");
        m_editor->tickCollection("losses");
        QCOMPARE(m_editor->text(), m_original);
        m_editor->tickCollection("gradients");
        QVERIFY(!m_editor->text().contains("900"));
        m_editor->tickCollection("gradients");
        QVERIFY(m_editor->text().contains("900"));

        const Json before = m_editor->value();
        m_editor->click("addCollection");
        QTest::keyClicks(m_editor->window()->focusWidget(),
                         "weights_of_fc"); // passes through a built-in name
        QVERIFY(m_editor->problems().contains("weights_of_fc › Patterns: “weights_of_fc” is not built in"));
        m_editor->type("include_regex", "fc");
        QCOMPARE(
            m_editor->value()["CollectionConfigurations"].items().back(),
            json("{'CollectionName': 'weights_of_fc', 'CollectionParameters': {'include_regex': 'fc'}}"));
        m_editor->click("removeCollection");
        QCOMPARE(m_editor->value(), before);
    }

    void builtInCollectionsFollowTheFramework() {
        open("hook");
        m_editor->choose("framework", "xgboost");
        m_editor->tickCollection("trees");
        QCOMPARE(m_editor->find("save_interval")->placeholderText(), "10 · default");
        QCOMPARE(m_editor->problems(), "");
        m_editor->choose("framework", "mxnet");
        QVERIFY(m_editor->problems().contains("It is built in for xgboost"));
    }

    void patternsAreTriedOnAnEarlierRun() {
        const QTemporaryDir trial;
        appendTo(trial.filePath("events/000000000000/000000000000_worker_0.tfevents"),
                 tensorRecord("fc_output", 0, {250'000}, QList<float>(250'000)) +
                     tensorRecord("relu_output", 0, {2}, {1, 2}));
        RunCatalog catalog;
        const RunSet runs(catalog);
        open("hook", &runs);
        catalog.addRoot(trial.path());
        m_editor->type("save_interval", "100");
        m_editor->type("include_regex", "^fc");
        QTRY_COMPARE(m_editor->find<QLabel>("matchCount")->text(),
                     "Matches 1 of the chosen run's 2 tensors:");
        QCOMPARE(m_editor->find<QListWidget>("matches")->item(0)->text(), "✓ fc_output");
        QTRY_VERIFY(m_editor->find<QLabel>("diskEstimate")->text().contains("about 10.0 MB in"));
        m_editor->find<QSpinBox>("previewSteps")->setValue(300);
        QTRY_VERIFY(m_editor->find<QLabel>("diskEstimate")->text().contains("about 3.0 MB in 300"));
        m_editor.reset();
    }

    void profilerEditsInsideItsStringsInAnyLetterCase() {
        open("profiler.json");
        QCOMPARE(lane("Python").ranges, (std::vector<StepStrip::Range>{{4, 6}}));
        m_editor->type("python/StartStep", "9");
        m_editor->type("LocalPath", "/tmp/p");
        QCOMPARE(m_editor->text(), originalWith("'4'", R"(\"9\")").replace("/tmp/profile", "/tmp/p"));
        m_editor->type("python/NumSteps", "0");
        QVERIFY(m_editor->problemsBesideFields().contains("nothing is profiled"));
        m_editor->click("python/fix");
        QCOMPARE(lane("Python").note, "Step 9");
    }

    void profilerSwitchesBetweenStepsAndTime() {
        open("profiler");
        m_editor->click("DataloaderProfilingConfig");
        m_editor->click("dataloader/byTime");
        QVERIFY(!m_editor->find("dataloader/StartStep")->isVisible());
        m_editor->type("dataloader/StartTimeInSecSinceEpoch", "2100-01-01T00:00Z");
        QCOMPARE(m_editor->value().at({"ProfilingParameters", "DataloaderProfilingConfig"}).text(),
                 R"({"DurationInSeconds": 60, "StartTimeInSecSinceEpoch": 4102444800})");
        m_editor->click("dataloader/bySteps");
        QCOMPARE(lane("Dataloader").note, "Steps 5 to 7");
        m_editor->click("DataloaderProfilingConfig");
        QCOMPARE(m_editor->value(), Json::object());
    }

    void benchmarkTablesAndSubFormsWriteTheFlags() {
        open("benchmark.sh");
        m_editor->typeInTable("git_repos", 0, 1, "dev");
        QCOMPARE(m_editor->text(), originalWith(";main", ";dev"));
        m_editor->typeInTable("profiler_enabled_time", 0, 0, "5");
        m_editor->typeInTable("perfzero_constructor_args", 0, 0, "batch");
        m_editor->typeInTable("perfzero_constructor_args", 0, 1, "64");
        m_editor->type("name", "t1");
        QVERIFY(m_editor->problems().contains("Cloud TPU: The TPU still needs"));
        m_editor->click("using_prestarted_tpu");
        QCOMPARE(m_editor->problems(), "");
        auto* table = m_editor->find<QTableWidget>("git_repos");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(0, 3)).center());
        m_editor->click("copyCommandLine");
        QCOMPARE(QApplication::clipboard()->text().remove(" \\\n "),
                 "python3 lib/benchmark.py --benchmark_methods=suite.Net.benchmark_small "
                 "--gcloud_key_file_url= "
                 R"(--profiler_enabled_time=5 --perfzero_constructor_args='{"batch": 64}' )"
                 R"(--tpu_parameters='{"name": "t1", "using_prestarted_tpu": "true"}')");
    }

    void aFieldThatIsEmptiedAndTypedAnewKeepsItsPlace_data() {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("YAML") << "machine.yaml" << "output_path" << "${vars.root}/save" << "/x";
        QTest::newRow("JSON") << "hook.json" << "save_interval" << "100" << "25";
        QTest::newRow("Python") << "profiler.json" << "python/NumSteps" << "2" << "7";
    }

    void aFieldThatIsEmptiedAndTypedAnewKeepsItsPlace() {
        QFETCH(QString, sample);
        QFETCH(QString, field);
        QFETCH(QString, before);
        QFETCH(QString, after);
        open(sample);
        m_editor->type(field, {});
        m_editor->type(field, after);
        QCOMPARE(m_editor->text(), originalWith(before, after));
    }

    void aPresetKeepsWhatDoesNotConcernIt() {
        open("hook");
        m_editor->window()->document().setValue(
            json("{'HookParameters': {'include_workers': 'all', 'eval.end_step': 1, 'note': 1}}"));
        m_editor->trigger("Losses only");
        QCOMPARE(m_editor->value(),
                 json("{'HookParameters': {'include_workers': 'all', 'note': 1, 'save_interval': '10'}}"));
    }

    void tablesTakeBackOnlyWhatWasMeant() {
        open("machine.yaml");
        auto* table = m_editor->find<QTableWidget>("vars");
        const auto centerOf = [table](int column) {
            return table->visualRect(table->model()->index(0, column)).center();
        };
        for (const auto key : {QKeySequence::Cancel, QKeySequence::Undo}) {
            QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, centerOf(1));
            QTest::keyClicks(m_editor->window()->focusWidget(), "zz");
            QVERIFY(m_editor->text().contains("zz"));
            QTest::keySequence(m_editor->window()->focusWidget(), key);
            QCOMPARE(m_editor->text(), m_original);
            QCOMPARE(m_editor->window()->focusWidget(), table);
        }
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, centerOf(2));
        QTest::mouseDClick(table->viewport(), Qt::LeftButton, {}, centerOf(2));
        QTest::mouseRelease(table->viewport(), Qt::LeftButton, {}, centerOf(2));
        QCOMPARE(m_editor->value()["vars"].keys(), QStringList{"exact"});
    }

    void machineChangesOnlyTheEditedLines() {
        open("machine.yaml");
        QCOMPARE(m_editor->find("output_path")->text(), "${vars.root}/save");
        QCOMPARE(m_editor->find<QCheckBox>("default_cudnn_deterministic")->checkState(),
                 Qt::PartiallyChecked);
        m_editor->type("master_port", "2000-3000");
        m_editor->click("default_sync_batchnorm");
        m_editor->typeInTable("global_dataset_paths", 0, 0, "mnist");
        m_editor->typeInTable("vars", 0, 1, "/srv");
        QCOMPARE(m_editor->text(), originalWith("40000\n", "40000\nmaster_port: [2000, 3000]\n")
                                       .replace("yes", "false")
                                       .replace("digits:", "mnist:")
                                       .replace("/tmp", "/srv"));
    }
};

STEPWATCH_SUITE(TestConfigForms)
#include "test_config_forms.moc"
