#include "widgets/editor/run/layout_form.h"

#include "models/config/run/target_kind.h"
#include "models/launch/run_layout.h"
#include "widgets/common/labels.h"
#include "widgets/editor/fields/choice_editors.h"
#include "widgets/editor/fields/steady_combo_box.h"
#include "widgets/editor/run/process_diagram.h"

#include <QPushButton>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;
using namespace strategy_fields;
using Family = Strategy::Family;

Fields allCounts() {
    return {kWorkers, kParameterServers, kRanks, kGpusPerNode};
}

QStringList machineNames(const Target& target) {
    if (!target.kind().traits().choosesMachines) {
        return target.host().isEmpty() ? QStringList{LayoutForm::tr("This machine")} : target.hosts();
    }
    QStringList names;
    for (int node = 1; node <= target.machineCount(); ++node) {
        names << LayoutForm::tr("Node %1").arg(node);
    }
    return names;
}

QString explanationOf(const Strategy& strategy) {
    switch (strategy.family) {
    case Family::None:
        return LayoutForm::tr("The command runs once, and sees the devices that it would in a shell.");
    case Family::Torchrun:
        return LayoutForm::tr(
            "Write the command of one rank; Stepwatch puts torchrun in front. The first machine's "
            "result is the run's. Add machines under Where.");
    case Family::MultiWorker:
    case Family::ParameterServer:
        return LayoutForm::tr(
            "The command runs once for each box, with its own TF_CONFIG and console. The chief's result "
            "is the run's, and the others are then stopped. Add machines under Where.");
    default:
        return LayoutForm::tr("The script builds the strategy, whose name it finds in STEPWATCH_STRATEGY.");
    }
}

} // namespace

LayoutForm::LayoutForm(QWidget* parent)
    : Form(22, parent), m_diagram(new ProcessDiagram), m_explanation(wrappingLabel()),
      m_example(new QPushButton) {
    setObjectName("layoutForm");
    auto* group = new SteadyComboBox;
    group->setObjectName("layoutGroup");
    group->addItem(tr("All layouts"), kStrategyName.choices);
    for (const StrategyGroup& each : strategyGroups()) {
        group->addItem(each.name, each.members);
    }
    addLabelled(tr("Choose among"), group);
    auto* name = new ChoiceEditor(kStrategyName);
    addField(kStrategyName, name);
    for (const Field& field : allCounts()) {
        addField(field);
    }
    addHeading(tr("Processes"));
    addWidget(m_diagram, Span::Whole);
    addWidget(m_explanation, Span::Whole);
    m_example->setObjectName("useExample");
    m_example->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_example->setToolTip(tr("Replaces the command with a short script that builds this layout"));
    addWidget(m_example, Span::Whole);
    connect(group, &QComboBox::currentIndexChanged, name,
            [group, name] { name->setChoices(group->currentData().toStringList()); });
    connect(m_example, &QPushButton::clicked, this, [this] {
        const bool isTorch = Strategy::of(value()).family == Family::Torchrun;
        emit exampleChosen({u"python3"_s, RunLayout{kRunDirWord}.examplesFolder() +
                                              (isTorch ? u"/train_torch.py"_s : u"/train_tensorflow.py"_s)});
    });
}

void LayoutForm::setRunFile(const RunFile& file) {
    m_diagram->setPlan(file.strategy(), machineNames(file.target()));
}

void LayoutForm::display() {
    Form::display();
    const Strategy strategy = Strategy::of(value());
    const QStringList keys = keysOf(strategy.countFields());
    for (const Field& field : allCounts()) {
        setFieldRelevant(field, keys.contains(field.key));
    }
    showStatus(*m_explanation, {}, explanationOf(strategy));
    m_example->setVisible(strategy.family != Family::None);
    m_example->setText(strategy.family == Family::Torchrun ? tr("Use the PyTorch example")
                                                           : tr("Use the TensorFlow example"));
}

Json LayoutForm::completeEdit(Json edited) {
    if (edited[kStrategyName.key] != value()[kStrategyName.key]) { // the new name says how many there are
        for (const QString& key : keysOf(allCounts())) {
            edited.set(key, {});
        }
    }
    return edited;
}

} // namespace stepwatch
