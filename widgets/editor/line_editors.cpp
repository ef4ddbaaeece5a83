#include "widgets/editor/line_editors.h"

#include "models/config/json_text.h"
#include "models/config/shell_words.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QFontDatabase>
#include <QLineEdit>
#include <QPushButton>

namespace stepwatch {

LineEditor::LineEditor(const Field& field, const QString& name, QWidget* parent)
    : ValueEditor(parent), m_line(new QLineEdit(this)), m_isInteger(field.type == Field::Type::Integer) {
    m_line->setObjectName(name);
    m_line->setAccessibleName(field.labelText());
    m_line->setAccessibleDescription(field.helpText());
    m_line->setPlaceholderText(field.placeholderText());
    m_line->setMaxLength(std::numeric_limits<int>::max());
    setFocusProxy(m_line);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(theme::kGap);
    row->addWidget(m_line, 1);
    if (m_isInteger) {
        constexpr int kDigits = 9;
        m_line->setAlignment(Qt::AlignRight);
        m_line->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * kDigits);
        row->setAlignment(m_line, Qt::AlignLeft);
    }
    connect(m_line, &QLineEdit::textChanged, this, [this](const QString& text) { commit(parse(text)); });
}

void LineEditor::setPlaceholder(const QString& text) {
    m_line->setPlaceholderText(text);
}

void LineEditor::display() {
    m_wasBareNumber = value().isNumber();
    const bool isNested = value().isArray() || value().isObject();
    m_line->setText(isNested ? formatJson(value(), JsonLayout::OneLine) : value().text());
}

Result<Json> LineEditor::parse(const QString& text) const {
    if (text.trimmed().isEmpty()) {
        return Json();
    }
    const bool isPlainInteger = QString::number(text.toLongLong()) == text;
    return m_isInteger && m_wasBareNumber && isPlainInteger ? Json::number(text) : Json(text);
}

WordsEditor::WordsEditor(const Field& field, const QString& name, QWidget* parent)
    : LineEditor(field, name, parent) {
    line()->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
}

void WordsEditor::display() {
    line()->setText(joinWords(value().texts()));
}

Result<Json> WordsEditor::parse(const QString& text) const {
    return splitWords(text).map(Json::strings);
}

FolderEditor::FolderEditor(const Field& field, const QString& name, QWidget* parent)
    : LineEditor(field, name, parent) {
    setPlaceholder(QDir::currentPath());
    auto* button = new QPushButton(tr("Browse…"), this);
    button->setAutoDefault(false);
    layout()->addWidget(button);
    connect(button, &QPushButton::clicked, this, &FolderEditor::browse);
}

void FolderEditor::browse() {
    auto* dialog = new QFileDialog(this, tr("Choose a folder"), line()->text());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    connect(dialog, &QFileDialog::fileSelected, line(), &QLineEdit::setText);
    dialog->open();
}

} // namespace stepwatch
