#include "widgets/editor/hook/hook_preview.h"

#include "models/config/hook/hook_summary.h"
#include "models/text/numbers.h"
#include "widgets/common/labels.h"
#include "widgets/common/run_picker.h"
#include "widgets/common/theme.h"
#include "widgets/editor/hook/schedule_editor.h"
#include "widgets/editor/step_strip.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QSpinBox>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr int kMostSteps = 1'000'000;
constexpr qsizetype kMostCollections = 100;

StepStrip::Lane laneOf(const Schedule& schedule, qint64 limit) {
    // More marks than any screen has pixels look the same as one block.
    constexpr qint64 kMostMarks = 4000;
    if (schedule.interval == 0 || limit / schedule.interval <= kMostMarks) {
        return {.marks = schedule.steps(limit)};
    }
    return {.marks = Schedule{.listed = schedule.listed}.steps(limit),
            .ranges = {{schedule.start, schedule.end}}};
}

QString formatBytes(double bytes) {
    return stepwatch::formatBytes(static_cast<qint64>(std::min(bytes, 9e18)));
}

} // namespace

HookPreview::HookPreview(const RunSet* runs, QWidget* parent)
    : QWidget(parent), m_runs(runs), m_steps(new QSpinBox), m_allModes(new QCheckBox(tr("All four modes"))),
      m_verdict(wrappingLabel()), m_strip(new StepStrip), m_picker(new RunPicker),
      m_estimate(wrappingLabel()), m_task([this](const HookForecast& forecast) { showForecast(forecast); }) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    m_steps->setObjectName("previewSteps");
    m_steps->setAccessibleName(tr("Steps in the preview"));
    m_steps->setRange(1, kMostSteps);
    m_steps->setStepType(QSpinBox::AdaptiveDecimalStepType);
    m_steps->setGroupSeparatorShown(true);
    m_steps->setSuffix(tr(" steps"));
    m_steps->setValue(1000);
    m_allModes->setObjectName("allModes");
    m_strip->setObjectName("hookStrip");
    m_verdict->setText(tr("Nothing, until the errors are fixed."));
    m_picker->setObjectName("earlierRun");
    m_picker->setAccessibleName(tr("The run whose tensors the patterns are tried on"));
    m_picker->setMinimumContentsLength(14);
    m_estimate->setObjectName("diskEstimate");

    auto* top = new QHBoxLayout;
    top->addWidget(headingLabel(tr("What gets saved in")));
    top->addWidget(m_steps);
    top->addStretch();
    top->addWidget(m_allModes);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_picker);
    bottom->addWidget(m_estimate, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(theme::kLargeGap, theme::kGap, theme::kGap, theme::kGap);
    column->setSpacing(theme::kGap);
    column->addLayout(top);
    column->addWidget(m_verdict);
    column->addWidget(m_strip, 1);
    column->addLayout(bottom);

    connect(m_steps, &QSpinBox::valueChanged, this, [this] { setConfig(m_config, m_framework); });
    connect(m_allModes, &QCheckBox::toggled, this, &HookPreview::drawLanes);
    connect(m_picker, &QComboBox::currentIndexChanged, this, &HookPreview::requestForecast);
    if (runs != nullptr) {
        connect(runs, &RunSet::changed, this, &HookPreview::listRuns);
        listRuns();
    }
}

void HookPreview::setConfig(const Json& config, const Framework& framework) {
    m_config = config;
    m_framework = framework;
    drawLanes();
    requestForecast();
}

void HookPreview::drawLanes() {
    const HookEffect effect(m_config, m_framework);
    std::vector<StepStrip::Lane> lanes;
    for (const QString& collection : effect.collections().mid(0, kMostCollections)) {
        const auto scheduleIn = [&](HookMode mode) { return effect.schedule(collection, mode); };
        for (const HookMode mode : kHookModes) {
            const Schedule schedule = scheduleIn(mode);
            const bool isUsual = mode == HookMode::Train || mode == HookMode::Eval;
            if (isUsual || m_allModes->isChecked() ||
                (schedule != scheduleIn(HookMode::Train) && schedule != scheduleIn(HookMode::Eval))) {
                StepStrip::Lane& lane = lanes.emplace_back(laneOf(schedule, m_steps->value()));
                lane.label = u"%1 · %2"_s.arg(collection, modeTitle(mode));
                lane.note = summarize(schedule);
                if (!schedule.steps(Schedule::kNoEnd, 1).empty()) {
                    lane.note += u"; "_s + summarize(effect.contents(collection));
                }
            }
        }
    }
    m_strip->setLanes(std::move(lanes), {0, m_steps->value()});
}

void HookPreview::setBroken(bool isBroken) {
    m_verdict->setVisible(isBroken);
    m_strip->setEnabled(!isBroken);
}

void HookPreview::listRuns() {
    std::vector<ListedRun> withTensors;
    std::ranges::copy_if(m_runs->rows(), std::back_inserter(withTensors),
                         [](const ListedRun& listed) { return hasHookTensors(*listed.run.data); });
    m_picker->setRuns(std::move(withTensors));
    const ListedRun* listed = m_picker->currentRun();
    const auto basis =
        listed != nullptr
            ? std::pair(listed->run.id, listed->run.data->scalars.size() + listed->run.data->payloads.size())
            : decltype(m_basis)();
    if (std::exchange(m_basis, basis) != basis) {
        requestForecast();
    }
}

void HookPreview::requestForecast() {
    const ListedRun* listed = m_picker->currentRun();
    m_picker->setVisible(listed != nullptr);
    if (listed == nullptr) {
        m_task.cancel();
        showForecast(std::nullopt);
        return;
    }
    m_task.restart([config = m_config, framework = m_framework, run = listed->run.data,
                    steps = m_steps->value()] { return forecastOf(config, framework, *run, steps); });
}

void HookPreview::showForecast(const std::optional<HookForecast>& forecast) {
    m_forecast = forecast;
    QStringList sentences{
        tr("To try patterns and estimate the disk use, launch or open a run that has saved tensors.")};
    if (forecast) {
        sentences = {tr("With the tensors that this run saved: about %1 in %2 training steps, and %3 in as "
                        "many of evaluation.")
                         .arg(formatBytes(forecast->trainBytes), formatCount(m_steps->value()),
                              formatBytes(forecast->evalBytes))};
        if (forecast->unsizedTensors > 0) {
            sentences << tr("Not counted: %n tensor(s) of which it saved only reductions.", nullptr,
                            static_cast<int>(forecast->unsizedTensors));
        }
        if (!forecast->unknowable.isEmpty()) {
            sentences << tr("Not counted: %1, which the framework fills by role.")
                             .arg(forecast->unknowable.join(u", "_s));
        }
    }
    m_estimate->setText(sentences.join(u' '));
    emit forecastChanged();
}

} // namespace stepwatch
