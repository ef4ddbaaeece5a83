#include "widgets/editor/fields/embedded_editor.h"

#include <QBoxLayout>

namespace stepwatch {

EmbeddedEditor::EmbeddedEditor(ValueEditor* inner, ConfigSyntax syntax, bool mayBeEmpty, QWidget* parent)
    : ValueEditor(parent), m_inner(inner), m_syntax(std::move(syntax)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(inner);
    connect(inner, &ValueEditor::fixChosen, this, &ValueEditor::fixChosen);
    connect(inner, &ValueEditor::edited, this, [this, mayBeEmpty] {
        const Json& object = m_inner->value();
        commit(object.keys().isEmpty() && !mayBeEmpty
                   ? Json()
                   : Json(m_syntax.apply(m_setText, orderedLike(object, m_setObject))));
    });
}

void EmbeddedEditor::display() {
    const Json object = m_syntax.parse(value().text()).value_or(Json());
    m_setText = value().text();
    m_setObject = object;
    m_inner->setValue(object.isObject() ? object : Json());
    m_inner->setEnabled(object.isObject() || (value().text().isEmpty() && value().items().empty()));
}

} // namespace stepwatch
