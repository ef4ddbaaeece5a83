#include "widgets/editor/check_editors.h"

#include "widgets/common/theme.h"

#include <QCheckBox>
#include <QGridLayout>

namespace stepwatch {

SwitchEditor::SwitchEditor(const Field& field, const QString& name, QWidget* parent)
    : ValueEditor(parent), m_box(new QCheckBox(field.labelText(), this)) {
    m_box->setObjectName(name);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_box);
    connect(m_box, &QCheckBox::toggled, this,
            [this](bool isOn) { commit(isOn ? Json::boolean(true) : Json()); });
}

void SwitchEditor::display() {
    m_box->setChecked(toFlag(value()).value_or(false));
}

ChoiceListEditor::ChoiceListEditor(const Field& field, const QString& name, QWidget* parent)
    : ValueEditor(parent) {
    constexpr int kRows = 3;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(theme::kGap);
    grid->setVerticalSpacing(0);
    for (int i = 0; i < field.choices.size(); ++i) {
        const QString& choice = field.choices[i];
        auto* box = new QCheckBox(choice, this);
        box->setObjectName(name + u'.' + choice);
        grid->addWidget(box, i % kRows, i / kRows);
        m_boxes.emplace_back(choice, box);
        connect(box, &QCheckBox::toggled, this, &ChoiceListEditor::collect);
    }
    grid->setColumnStretch(grid->columnCount(), 1);
}

void ChoiceListEditor::display() {
    const QStringList chosen = commaItems(value());
    for (const auto& [choice, box] : m_boxes) {
        box->setChecked(chosen.contains(choice));
    }
}

void ChoiceListEditor::collect() {
    QStringList chosen;
    for (const auto& [choice, box] : m_boxes) {
        if (box->isChecked()) {
            chosen << choice;
        }
    }
    commit(chosen.isEmpty() ? Json() : Json(chosen.join(u',')));
}

} // namespace stepwatch
