#include "widgets/editor/fields/line_editors.h"

#include "models/base/location.h"
#include "models/text/json_text.h"
#include "models/text/shell_words.h"
#include "widgets/common/theme.h"
#include "widgets/hosts/remote_folder_dialog.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QFontDatabase>
#include <QLineEdit>
#include <QPushButton>

namespace stepwatch {
namespace {

bool isNumeric(const Field& field) {
    return field.type == Field::Type::Integer || field.type == Field::Type::Number;
}

} // namespace

LineEditor::LineEditor(const Field& field, QWidget* parent)
    : ValueEditor(parent), m_field(field), m_line(new QLineEdit(this)), m_quotesNumbers(field.isQuoted) {
    m_line->setObjectName(field.key);
    m_line->setAccessibleName(field.labelText());
    m_line->setAccessibleDescription(field.helpText());
    m_line->setPlaceholderText(field.placeholderText());
    m_line->setMaxLength(std::numeric_limits<int>::max());
    setFocusProxy(m_line);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(theme::kGap);
    row->addWidget(m_line, 1);
    if (isNumeric(field)) {
        m_line->setMaximumWidth(fontMetrics().horizontalAdvance(u'0') * 22);
        row->addStretch();
    }
    connect(m_line, &QLineEdit::textChanged, this, [this](const QString& text) { commit(parse(text)); });
}

void LineEditor::display() {
    m_quotesNumbers = value().isString() || (m_field.isQuoted && !value().isNumber());
    m_line->setText(format());
    m_line->setCursorPosition(m_line->hasFocus() ? m_line->cursorPosition() : 0);
}

QString LineEditor::format() const {
    return textCells().format(value());
}

Result<Json> LineEditor::parse(const QString& text) const {
    if (text.trimmed().isEmpty()) {
        return m_field.keepsEmpty ? Json(QString()) : Json();
    }
    const Json number =
        isNumeric(m_field) && !m_quotesNumbers ? parseJsonText(text).value_or(Json()) : Json();
    return number.isNumber() ? number : Json(text);
}

WordsEditor::WordsEditor(const Field& field, QWidget* parent) : LineEditor(field, parent) {
    line()->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
}

QString WordsEditor::format() const {
    return value().isArray() ? joinWords(value().texts()) : LineEditor::format();
}

Result<Json> WordsEditor::parse(const QString& text) const {
    return splitWords(text).map(Json::strings);
}

SpeltEditor::SpeltEditor(const Field& field, CellSpelling spelling, QWidget* parent)
    : LineEditor(field, parent), m_spelling(std::move(spelling)) {}

Result<Json> SpeltEditor::parse(const QString& text) const {
    return text.trimmed().isEmpty() ? Json() : m_spelling.parse(text);
}

FolderEditor::FolderEditor(const Field& field, QWidget* parent) : LineEditor(field, parent) {
    auto* button = new QPushButton(tr("Browse…"), this);
    layout()->addWidget(button);
    connect(button, &QPushButton::clicked, this, &FolderEditor::browse);
}

void FolderEditor::browse() {
    if (!m_host.isEmpty()) {
        auto* remote = new RemoteFolderDialog(m_host, line()->text(), this);
        connect(remote, &RemoteFolderDialog::folderChosen, this,
                [this](const QString& path) { line()->setText(Location::parse(path).path()); });
        remote->open();
        return;
    }
    auto* dialog = new QFileDialog(this, tr("Choose a folder"), line()->text());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    connect(dialog, &QFileDialog::fileSelected, line(), &QLineEdit::setText);
    dialog->open();
}

} // namespace stepwatch
