#include "widgets/tensors/comparison_picker.h"

#include "models/text/numbers.h"
#include "widgets/common/labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

namespace stepwatch {

namespace {

enum Choice { Nothing, StepBefore, FixedStep, FirstCounterpart };

} // namespace

ComparisonPicker::ComparisonPicker(QWidget* parent)
    : QWidget(parent), m_choice(new QComboBox), m_step(new QDoubleSpinBox), m_note(mutedLabel()) {
    m_choice->setObjectName("tensorComparison");
    m_choice->addItems({tr("nothing"), tr("the saved step before"), tr("a fixed step")});
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setMinimumContentsLength(24);
    m_choice->setMinimumWidth(fontMetrics().averageCharWidth() * 18);
    m_step->setAccessibleName(tr("Step to compare with"));
    m_step->setDecimals(0);
    m_step->setKeyboardTracking(false);
    m_note->setForegroundRole(QPalette::WindowText);
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QLabel* label = plainLabel(tr("&Difference from"));
    label->setBuddy(m_choice);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(label);
    layout->addWidget(m_choice);
    layout->addWidget(m_step);
    layout->addWidget(m_note, 1);
    connect(m_choice, &QComboBox::textActivated, this, [this](const QString& text) {
        m_chosen = text;
        emit changed();
    });
    connect(m_step, &QDoubleSpinBox::valueChanged, this, &ComparisonPicker::changed);
}

void ComparisonPicker::offer(const std::vector<Counterpart>& counterparts) {
    for (int row = FirstCounterpart; const Counterpart& counterpart : counterparts) {
        if (m_choice->itemText(row) != counterpart.name) {
            m_choice->insertItem(row, counterpart.name);
        }
        ++row;
    }
    while (m_choice->count() > FirstCounterpart + std::ssize(counterparts)) {
        m_choice->removeItem(m_choice->count() - 1);
    }
    m_choice->setCurrentIndex(std::max(m_choice->findText(m_chosen), 0));
}

std::optional<TensorAddress> ComparisonPicker::resolve(const Run& run, const SavedTensor& tensor,
                                                       const std::vector<SavedStep>& steps, qint64 step,
                                                       const std::vector<Counterpart>& counterparts) {
    offer(counterparts);
    const bool canCompare = TensorAddress::of(run, tensor, steps[indexNearest(steps, step)]).hasValues();
    const int choice = canCompare ? m_choice->currentIndex() : Nothing;
    setEnabled(canCompare);
    m_step->setVisible(choice == FixedStep);
    const QSignalBlocker blocker(m_step);
    if (m_step->minimum() != double(steps.front().step) || m_step->maximum() != double(steps.back().step)) {
        m_step->setRange(double(steps.front().step), double(steps.back().step));
    }
    if (choice == Nothing || (choice == StepBefore && step == steps.front().step)) {
        m_note->setText(choice == Nothing ? QString() : tr("There is none, so this is the tensor itself."));
        return std::nullopt;
    }
    const Counterpart* other =
        choice >= FirstCounterpart ? &counterparts[choice - FirstCounterpart] : nullptr;
    const std::vector<SavedStep> otherSteps = other != nullptr ? other->tensor.steps() : steps;
    if (otherSteps.empty()) {
        return std::nullopt;
    }
    const SavedStep& taken =
        otherSteps[choice == StepBefore
                       ? indexNearest(steps, step) - 1
                       : indexNearest(otherSteps, choice == FixedStep ? qRound64(m_step->value()) : step)];
    const bool isComplex = tensor.layout && tensor.layout->type.startsWith(u"complex");
    m_note->setText(
        (isComplex ? tr("Magnitudes at step %1 minus those at step %2") : tr("Step %1 minus step %2"))
            .arg(formatCount(step), formatCount(taken.step)));
    return other != nullptr ? TensorAddress::of(other->run, other->tensor, taken)
                            : TensorAddress::of(run, tensor, taken);
}

} // namespace stepwatch
