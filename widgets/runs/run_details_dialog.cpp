#include "widgets/runs/run_details_dialog.h"

#include "widgets/common/glyphs.h"
#include "widgets/common/theme.h"

#include <QButtonGroup>
#include <QColorDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QToolButton>

namespace stepwatch {
namespace {

constexpr int kOtherColor = RunSet::kColorCount;

} // namespace

RunDetailsDialog::RunDetailsDialog(const ListedRun& listed, QWidget* parent)
    : QDialog(parent), m_choice(listed.choice), m_alias(new QLineEdit(listed.choice.alias)),
      m_note(new QPlainTextEdit(listed.choice.note)), m_totalSteps(new QSpinBox),
      m_swatches(new QButtonGroup(this)) {
    setWindowTitle(tr("Alias, note and colour"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_alias->setObjectName("runAlias");
    m_alias->setPlaceholderText(listed.nameWithoutAlias);
    m_note->setObjectName("runNote");
    m_note->setTabChangesFocus(true);
    m_totalSteps->setObjectName("totalSteps");
    m_totalSteps->setRange(0, std::numeric_limits<int>::max());
    m_totalSteps->setSpecialValueText(tr("Not given"));
    m_totalSteps->setToolTip(tr("For the progress of a run that does not tell its own total"));
    m_totalSteps->setValue(listed.choice.totalSteps.value_or(0));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QFormLayout(this);
    layout->addRow(tr("&Alias"), m_alias);
    layout->addRow(tr("&Note"), m_note);
    layout->addRow(tr("Colour"), createSwatches());
    layout->addRow(tr("&Total steps"), m_totalSteps);
    layout->addRow(buttons);
    resize(460, 260);
    showColor();
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_swatches, &QButtonGroup::idClicked, this, [this](int id) {
        if (id == kOtherColor) {
            chooseOtherColor();
        } else {
            m_choice.colorIndex = id;
            m_choice.color.clear();
        }
        showColor();
    });
}

QLayout* RunDetailsDialog::createSwatches() {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    for (int id = 0; id <= kOtherColor; ++id) {
        auto* button = new QToolButton;
        button->setObjectName("color" + std::to_string(id));
        button->setCheckable(true);
        button->setAutoRaise(true);
        button->setIconSize({22, 22});
        button->setText(id == kOtherColor ? tr("&Other…") : tr("Colour %1").arg(id + 1));
        button->setToolButtonStyle(id == kOtherColor ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        button->setIcon(id == kOtherColor ? QIcon() : glyphIcon(Glyph::Dot, theme::runColor(id, palette())));
        m_swatches->addButton(button, id);
        row->addWidget(button);
    }
    return row;
}

void RunDetailsDialog::chooseOtherColor() {
    auto* dialog = new QColorDialog(QColor::fromString(m_choice.color), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this, [this](const QColor& color) {
        m_choice.color = color.name();
        showColor();
    });
    dialog->open();
}

void RunDetailsDialog::showColor() {
    const bool isOther = !m_choice.color.isEmpty();
    m_swatches->button(isOther ? kOtherColor : m_choice.colorIndex.value_or(0) % kOtherColor)
        ->setChecked(true);
    m_swatches->button(kOtherColor)
        ->setIcon(isOther ? glyphIcon(Glyph::Dot, QColor::fromString(m_choice.color)) : QIcon());
}

RunChoice RunDetailsDialog::appliedTo(const RunChoice& current) const {
    RunChoice edited = current;
    edited.colorIndex = m_choice.colorIndex;
    edited.color = m_choice.color;
    edited.alias = m_alias->text().trimmed();
    edited.note = m_note->toPlainText().trimmed();
    edited.totalSteps = m_totalSteps->value() > 0 ? std::optional(m_totalSteps->value()) : std::nullopt;
    return edited;
}

} // namespace stepwatch
