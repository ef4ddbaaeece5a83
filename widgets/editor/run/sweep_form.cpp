#include "widgets/editor/run/sweep_form.h"

#include "models/config/run/sweep.h"
#include "widgets/common/labels.h"
#include "widgets/editor/fields/choice_editors.h"

namespace stepwatch {

SweepForm::SweepForm(QWidget* parent) : Form(22, parent), m_runs(wrappingLabel()) {
    using namespace sweep_fields;
    setObjectName("sweepForm");
    for (const Field& field : {kGrid, kRandom, kPoints, kSeed}) {
        addField(field);
    }
    auto* strategies = new SuggestingEditor(kStrategies);
    QStringList groups;
    std::ranges::transform(strategyGroups(), std::back_inserter(groups), &StrategyGroup::name);
    strategies->setSuggestions(groups);
    addField(kStrategies, strategies);
    addField(kLimit);
    m_heading = addHeading({});
    m_runs->setObjectName("sweepRuns");
    addWidget(m_runs, Span::Whole);
}

void SweepForm::setRunFile(const RunFile& file) {
    constexpr int kMostListed = 30;
    QStringList names;
    for (const RunFile& member : expandSweep(file, kMostListed)) {
        names << member.name().simplified();
    }
    if (sweepSize(file) > names.size()) {
        names << tr("and %1 more").arg(sweepSize(file) - names.size());
    }
    for (const Field& field : {sweep_fields::kPoints, sweep_fields::kSeed}) {
        setFieldRelevant(field, !value()[sweep_fields::kRandom.key].keys().isEmpty());
    }
    m_heading->setText(tr("%n run(s)", nullptr, static_cast<int>(sweepSize(file))));
    showStatus(*m_runs, {},
               isSweep(file) ? names.join(u'\n')
                             : tr("Add an argument or some layouts to launch several at once."));
}

} // namespace stepwatch
