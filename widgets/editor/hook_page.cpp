#include "widgets/editor/hook_page.h"

#include "models/config/hook_check.h"
#include "models/config/hook_fields.h"
#include "models/config/hook_summary.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/editor/collections_editor.h"
#include "widgets/editor/form.h"
#include "widgets/editor/line_editors.h"
#include "widgets/editor/scrolling_page.h"

#include <QBoxLayout>
#include <QCheckBox>

using namespace Qt::StringLiterals;

namespace stepwatch {

using namespace hook_fields;

HookPage::HookPage(QWidget* parent)
    : ValueEditor(parent),
      m_switch(new QCheckBox(tr("Give the script a hook config, for stepwatch_hook or smdebug"), this)),
      m_form(new Form(this)) {
    m_switch->setObjectName(u"hookEnabled"_s);
    const JsonPath parameters{kHookParameters.key};
    m_interval = new LineEditor(kSaveInterval, u"hookSaveInterval"_s, m_form);
    m_form->addField(kSaveInterval, m_interval, parameters);
    m_collections = new CollectionsEditor(m_form);
    m_form->addField(kCollections, m_collections);
    m_form->addField(kReductions, u"hookReductions"_s, parameters);
    m_keepWhole = m_form->addField(kSaveRawTensor, u"hookKeepWhole"_s, parameters);

    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->setSpacing(0);
    columns->addWidget(scrollingPage({m_switch, m_form}, this), 1);
    columns->addWidget(createPreview());

    connect(m_switch, &QCheckBox::toggled, this, &HookPage::collect);
    connect(m_form, &ValueEditor::edited, this, &HookPage::collect);
}

QWidget* HookPage::createPreview() {
    m_preview = new QLabel(this);
    m_preview->setObjectName(u"hookPreview"_s);
    m_preview->setTextFormat(Qt::RichText);
    m_preview->setWordWrap(true);
    m_preview->setMinimumWidth(1);
    QWidget* panel =
        scrollingPage({headingLabel(tr("What gets saved"), this), m_preview}, this, QPalette::Base);
    panel->setFixedWidth(fontMetrics().averageCharWidth() * 37);
    return panel;
}

void HookPage::setFramework(const Framework& framework) {
    m_framework = framework;
    refresh();
}

void HookPage::display() {
    m_form->setValue(value().isObject() ? value() : Json::object());
    m_switch->setChecked(value().isObject());
    refresh();
}

void HookPage::collect() {
    commit(m_switch->isChecked() ? m_form->value() : Json());
    refresh();
}

void HookPage::refresh() {
    const Json& parameters = m_form->value()[kHookParameters.key];
    m_form->setEnabled(m_switch->isChecked());
    m_interval->setPlaceholder(QString::number(m_framework.saveInterval));
    m_collections->showContext(m_form->value(), m_framework);
    m_keepWhole->setEnabled(!parameters[kReductions.key].isAbsent() ||
                            !parameters[kSaveRawTensor.key].isAbsent());
    m_preview->setText(previewMarkup());
}

QString HookPage::previewMarkup() const {
    if (!value().isObject()) {
        return tr("Only what the script logs by itself, and its console output.").toHtmlEscaped();
    }
    if (hasErrors(checkHook(value(), m_framework))) {
        return tr("Nothing, until the errors are fixed.").toHtmlEscaped();
    }
    const HookEffect effect(value(), m_framework);
    QString markup;
    for (const QString& collection : effect.collections()) {
        const QString lines =
            summarize(effect, collection).join(u'\n').toHtmlEscaped().replace(u'\n', u"<br>"_s);
        markup += u"<p><b>%1</b><br>%2</p>"_s.arg(collection.toHtmlEscaped(), lines);
    }
    return markup;
}

Problems HookPage::showProblems(const Problems& problems) {
    return m_form->showProblems(problems);
}

QString HookPage::nameOf(const JsonPath& path) const {
    return m_form->nameOf(path);
}

} // namespace stepwatch
