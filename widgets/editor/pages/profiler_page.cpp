#include "widgets/editor/pages/profiler_page.h"

#include "models/config/profiler/profiler_effect.h"
#include "models/config/profiler/profiler_kind.h"
#include "widgets/common/labels.h"
#include "widgets/editor/fields/form.h"
#include "widgets/editor/pages/category_editor.h"
#include "widgets/editor/step_strip.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>

namespace stepwatch {

using namespace profiler_fields;

ProfilerPage::ProfilerPage(QWidget* parent) : ConfigPage(profilerKind(), parent) {
    auto* form = new Form;
    form->ignoreLetterCase();
    form->addHeading(tr("What to profile"));
    for (const Category* category : categories()) {
        form->addEditor({new CategoryEditor(*category),
                         {kParameters.key, category->field.key},
                         category->field.labelText()});
    }
    form->addHeading(tr("Output"));
    for (const Field& field : {kLocalPath, kRotateSize, kRotateInterval, kOpenFailures}) {
        form->addField(field, JsonPath{kParameters.key});
    }
    form->addField(kDisableProfiler);
    bind({form});
    setParts(scrollingColumn({form}), createPreview());
}

QWidget* ProfilerPage::createPreview() {
    m_strip = new StepStrip;
    m_strip->setObjectName("profilerStrip");
    m_strip->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_verdict = wrappingLabel();
    m_verdict->setObjectName("profilerVerdict");
    m_secondsPerStep = new QDoubleSpinBox;
    m_secondsPerStep->setRange(0.01, 3600);
    m_secondsPerStep->setValue(1);
    m_secondsPerStep->setSuffix(tr(" s"));
    connect(m_secondsPerStep, &QDoubleSpinBox::valueChanged, this, &ProfilerPage::refresh);
    QLabel* label = plainLabel(tr("Times are drawn for a job that starts now, with steps of"));
    label->setBuddy(m_secondsPerStep);
    m_timeAssumption = new QWidget;
    auto* row = new QHBoxLayout(m_timeAssumption);
    row->setContentsMargins({});
    row->addWidget(label);
    row->addWidget(m_secondsPerStep);
    row->addStretch();
    return scrollingColumn({headingLabel(tr("What gets profiled")), m_verdict, m_strip, m_timeAssumption},
                           QPalette::Base);
}

void ProfilerPage::refresh() {
    constexpr qint64 kFewestSteps = 20;
    const bool isOn = !isBroken() && isProfilingEnabled(value());
    m_verdict->setText(isBroken() ? tr("Nothing, until the errors are fixed.")
                                  : tr("Nothing: profiling is off."));
    m_verdict->setVisible(!isOn);
    m_strip->setVisible(isOn);

    std::vector<StepStrip::Lane> lanes{
        {.label = tr("Timeline"), .ranges = {{0, ProfileWindow::kNever}}, .note = tr("Every step")}};
    qint64 lastEnd = 0;
    bool hasTimes = false;
    for (const Category* category : categories()) {
        const CategoryEffect effect = categoryEffect(value(), *category);
        const auto [first, end] = effect.window.steps(static_cast<double>(QDateTime::currentSecsSinceEpoch()),
                                                      m_secondsPerStep->value());
        lanes.push_back({.label = category->field.labelText(),
                         .ranges = {{first, end}},
                         .note = effect.isEnabled ? effect.window.describe() : tr("Off")});
        lastEnd = std::max(lastEnd, end < ProfileWindow::kNever ? end : 0);
        hasTimes = hasTimes || effect.window.isByTime();
    }
    m_strip->setLanes(std::move(lanes), {0, std::max(kFewestSteps, lastEnd + lastEnd / 4)});
    m_timeAssumption->setVisible(isOn && hasTimes);
}

} // namespace stepwatch
