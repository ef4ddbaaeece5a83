#include "models/config/hook/hook_forecast.h"
#include "models/runs/run_set.h"
#include "tests/support/configs.h"
#include "tests/support/editor_driver.h"
#include "tests/support/suites.h"
#include "widgets/editor/hook/hook_preview.h"
#include "widgets/editor/step_strip.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QSpinBox>
#include <QTemporaryDir>

using namespace stepwatch;
using namespace stepwatch::test;

/// Fills in the real forms. For test_forms.py, it leaves what they wrote and what their previews promised in
/// STEPWATCH_FORM_OUTPUT. STEPWATCH_EARLIER_RUN names a trial on which to base the estimates.
class TestFormOutput : public QObject {
    Q_OBJECT

    static constexpr int kSteps = 60;

    QString outputPath(const QString& name) const {
        return QDir(qEnvironmentVariable("STEPWATCH_FORM_OUTPUT", m_scratch.path())).filePath(name);
    }

    EditorDriver& open(const QString& kind) {
        m_editor.emplace(new ConfigWindow(*findKind(kind), &*m_runs));
        if (kind == "hook") {
            m_editor->find<QSpinBox>("previewSteps")->setValue(kSteps);
        }
        return *m_editor;
    }

    Json promisedSteps() const {
        Json lanes;
        for (const StepStrip::Lane& lane : m_editor->find<StepStrip>()->lanes()) {
            Json steps(Json::Type::Array);
            for (qint64 step = 0; step < kSteps; ++step) {
                const auto covers = [step](StepStrip::Range range) {
                    return step >= range.first && step < range.end;
                };
                if (std::ranges::count(lane.marks, step) > 0 || std::ranges::any_of(lane.ranges, covers)) {
                    steps.append(Json::integer(step));
                }
            }
            lanes.set(lane.label, steps);
        }
        return lanes;
    }

    /// Saves the config, its promise and its SageMaker request.
    void finish(const QString& name) {
        QVERIFY2(!m_editor->problems().contains(u'✕'), qPrintable(m_editor->problems()));
        const QString kind = m_editor->window()->document().kind().name;
        m_editor->saveTo(outputPath(kind + '-' + name + ".json"));
        Json promise = Json::object({{"steps", promisedSteps()}});
        QVERIFY(!promise["steps"].items().front().items().empty());
        if (const auto* preview = m_editor->window()->findChild<HookPreview*>();
            preview != nullptr && !m_runs->rows().empty()) {
            QTRY_VERIFY(preview->isSettled());
            promise.set("bytes", Json::integer(qRound64(preview->forecast()->trainBytes +
                                                        preview->forecast()->evalBytes)));
            for (const auto& [collection, names] : preview->forecast()->matches.asKeyValueRange()) {
                promise.setAt({"tensors", collection}, Json::strings(names));
            }
        }
        m_editor->trigger("exportRequest");
        m_editor->type("S3OutputPath", "s3://bucket/job");
        QApplication::clipboard()->clear();
        m_editor->answer("Copy");
        promise.set("request", parseJsonText(QApplication::clipboard()->text()).value());
        QVERIFY(saveJson(promise, outputPath(kind + '-' + name + ".promise")));
    }

    QTemporaryDir m_scratch;
    std::optional<RunCatalog> m_catalog;
    std::optional<RunSet> m_runs;
    std::optional<EditorDriver> m_editor;

private slots:
    void initTestCase() {
        m_runs.emplace(m_catalog.emplace());
        if (const QString trial = qEnvironmentVariable("STEPWATCH_EARLIER_RUN"); !trial.isEmpty()) {
            m_catalog->addRoot(trial);
            QTRY_VERIFY(!m_catalog->isLoading() && m_runs->rows().size() == 1);
        }
    }

    void cleanup() { m_editor.reset(); }

    void presets() {
        for (const char* kind : {"hook", "profiler"}) {
            for (int index = 0; const Preset& preset : findKind(kind)->presets()) {
                open(kind).trigger(preset.title);
                finish("preset" + QString::number(index++));
            }
        }
    }

    void hookWithOverrides() {
        const EditorDriver& editor = open("hook");
        editor.type("save_interval", "10");
        editor.type("eval.save_interval", "25");
        editor.click("reductions.abs_max");
        editor.selectCollection("weights");
        editor.type("start_step", "15");
        editor.type("train.end_step", "41");
        editor.selectCollection("gradients");
        editor.type("save_steps", "3, 7");
        editor.type("end_step", "0");
        editor.click("reductions.l2_norm");
        editor.click("save_raw_tensor");
        editor.click("addCollection");
        editor.type("CollectionName", "activations");
        editor.type("include_regex", "relu_output, ^fc1_input");
        editor.type("save_interval", "9");
        finish("overrides");
    }

    void profilerWithThreeWindows() {
        const EditorDriver& editor = open("profiler");
        editor.click("PythonProfilingConfig");
        editor.type("python/StartStep", "0");
        editor.choose("cProfileTimer", "cpu_time");
        editor.click("DataloaderProfilingConfig");
        editor.type("dataloader/MetricsRegex", R"(it's\d"x")");
        editor.click("SMDataParallelProfilingConfig");
        editor.type("smdataparallel/StartStep", "40");
        editor.type("RotateMaxFileSizeInBytes", "1e6");
        finish("windows");
    }

    void machine() {
        const EditorDriver& editor = open("machine");
        editor.typeInTable("vars", 0, 0, "root");
        editor.typeInTable("vars", 0, 1, "/srv");
        editor.type("output_path", "${vars.root}/a: b #c");
        editor.type("account_name", "no");
        editor.type("master_port", "2000-3000");
        editor.choose("default_wandb_mode", "offline");
        editor.click("default_cudnn_benchmark");
        editor.typeInTable("env", 0, 0, "SEED");
        editor.typeInTable("env", 0, 1, "010");
        for (int column = 0; const char* cell : {"box", "0", "MIG-1"}) {
            editor.typeInTable("mig", 0, column++, cell);
        }
        QVERIFY2(!editor.problems().contains(u'✕'), qPrintable(editor.problems()));
        editor.saveTo(outputPath("static_config.yaml"));
    }
};

STEPWATCH_SUITE(TestFormOutput)
#include "test_form_output.moc"
