#include "widgets/findings/rules_dialog.h"

#include "models/rules/rule.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/editor/fields/form.h"
#include "widgets/editor/fields/problem_view.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>
#include <QStackedWidget>

namespace stepwatch {

using namespace Qt::StringLiterals;

class RulesEditor : public ObjectEditor {
public:
    RulesEditor() : m_list(new QListWidget) {
        auto* pages = new QStackedWidget;
        for (const RuleKind& kind : ruleKinds()) {
            auto* form = new Form(24);
            form->setObjectName(kind.key());
            form->addHeading(kind.titleText());
            form->addWidget(wrappingLabel(kind.helpText()), Form::Span::Whole);
            form->addField(rule_fields::kEnabled);
            for (const Field& field : kind.fields) {
                form->addField(field);
            }
            form->addField(rule_fields::kStop);
            bind({.editor = form, .path = {kind.key()}, .name = kind.titleText()});
            pages->addWidget(scrollingColumn({form}));
            m_list->addItem(kind.titleText());
        }
        auto* general = new Form(0);
        general->addField(rule_fields::kNotify);
        bind({general});
        m_list->setObjectName("ruleList");
        m_list->setAccessibleName(RulesDialog::tr("Rules"));
        theme::tintSelection(m_list, QPalette::Base);
        const int stateWidth = std::max(fontMetrics().horizontalAdvance(RulesDialog::tr("(off)")),
                                        fontMetrics().horizontalAdvance(RulesDialog::tr("(stops)")));
        m_list->setFixedWidth(m_list->sizeHintForColumn(0) + stateWidth + 3 * fontMetrics().height());
        connect(m_list, &QListWidget::currentRowChanged, pages, &QStackedWidget::setCurrentIndex);
        m_list->setCurrentRow(0);
        auto* layout = new QGridLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_list, 0, 0);
        layout->addWidget(pages, 0, 1);
        layout->addWidget(general, 1, 0, 1, 2);
        layout->setRowStretch(0, 1);
    }

    Problems showProblems(const Problems& problems) override {
        const RuleSettings settings(value());
        Problems rest = problems;
        for (int row = 0; const RuleKind& kind : ruleKinds()) {
            const QString state = !settings.isEnabled(kind.key()) ? RulesDialog::tr("(off)")
                                  : settings.stopsOn(kind.key())  ? RulesDialog::tr("(stops)")
                                                                  : QString();
            m_list->item(row++)->setText(
                QStringList{kind.titleText(), state, markOf(takeWithin({kind.key()}, rest))}
                    .join(u' ')
                    .simplified());
        }
        return ObjectEditor::showProblems(problems);
    }

private:
    QListWidget* m_list;
};

RulesDialog::RulesDialog(const RuleSettings& settings, Victims victims, QWidget* parent)
    : QDialog(parent), m_editor(new RulesEditor), m_status(wrappingLabel()), m_victims(std::move(victims)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Rules"));
    resize(QSize(fontMetrics().averageCharWidth() * 130, fontMetrics().lineSpacing() * 34)
               .boundedTo(screen()->availableSize() * 0.9));
    m_status->setObjectName("rulesStatus");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    m_save = buttons->button(QDialogButtonBox::Save);
    m_save->setObjectName("saveRules");
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_status, 1);
    bottom->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_editor, 1);
    layout->addLayout(bottom);
    m_editor->setValue(settings.json());
    check();
    connect(m_editor, &ValueEditor::edited, this, &RulesDialog::check);
    connect(m_editor, &ValueEditor::fixChosen, this,
            [this](const Fix& fix) { m_editor->enter(fix.appliedTo(m_editor->value())); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

RuleSettings RulesDialog::settings() const {
    return RuleSettings(m_editor->value());
}

void RulesDialog::check() {
    const Problems problems = m_editor->inputProblems() + settings().check();
    m_editor->showProblems(problems);
    m_save->setEnabled(!hasErrors(problems));
    const QStringList victims = m_victims(settings());
    showStatus(*m_status,
               hasErrors(problems) ? tr("Correct the rules marked ✕ first.")
               : victims.isEmpty()
                   ? QString()
                   : tr("Saving stops what has such a finding already: %1.")
                         .arg(victims.mid(0, 5).join(u", "_s) + (victims.size() > 5 ? u", …"_s : QString())),
               tr("These hold for all runs, and for “stepwatch diagnose”."));
}

} // namespace stepwatch
