#include "widgets/editor/pages/config_page.h"

#include "widgets/common/labels.h"
#include "widgets/editor/fields/form.h"

#include <QBoxLayout>
#include <QSplitter>

namespace stepwatch {

ConfigPage::ConfigPage(const ConfigKind& kind, QWidget* parent) : ObjectEditor(parent), m_kind(kind) {}

void ConfigPage::setOptions(const CheckOptions& options) {
    if (std::exchange(m_options, options).framework != options.framework) {
        refresh();
    }
}

Problems ConfigPage::showProblems(const Problems& problems) {
    if (std::exchange(m_isBroken, hasErrors(problems)) != hasErrors(problems)) {
        refresh();
    }
    return ObjectEditor::showProblems(problems);
}

void ConfigPage::setParts(QWidget* form, QWidget* preview) {
    const int previewHeight = fontMetrics().lineSpacing() * (preview != nullptr ? 14 : 9);
    if (preview == nullptr) {
        m_description = wrappingLabel();
        m_description->setObjectName("description");
        m_description->setTextInteractionFlags(Qt::TextSelectableByMouse);
        preview = scrollingColumn({headingLabel(tr("What the job will do")), m_description}, QPalette::Base);
    }
    auto* splitter = new QSplitter(Qt::Vertical);
    form->setMinimumHeight(fontMetrics().lineSpacing() * 5);
    preview->setMinimumHeight(fontMetrics().lineSpacing() * 3);
    splitter->addWidget(form);
    splitter->addWidget(preview);
    splitter->setCollapsible(0, false);
    splitter->setStretchFactor(0, 3);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({fontMetrics().lineSpacing() * 44 - previewHeight, previewHeight});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
}

void ConfigPage::display() {
    ObjectEditor::display();
    refresh();
}

void ConfigPage::refresh() {
    constexpr qsizetype kMostLines = 200;
    if (m_description != nullptr) {
        const QString effect = m_isBroken
                                   ? tr("It will stop, until the errors are fixed.")
                                   : m_kind.describe(value(), m_options).mid(0, kMostLines).join(u'\n');
        m_description->setText(effect.isEmpty() ? tr("The same as without this config.") : effect);
    }
}

} // namespace stepwatch
