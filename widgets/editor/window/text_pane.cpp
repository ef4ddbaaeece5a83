#include "widgets/editor/window/text_pane.h"

#include "models/text/text_difference.h"
#include "widgets/common/theme.h"
#include "widgets/editor/window/highlighter.h"

#include <QFontDatabase>
#include <QRegularExpression>
#include <QScopedValueRollback>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// Laying it out would freeze the window.
bool isTooLong(const QString& text) {
    constexpr qsizetype kLongestText = 1'000'000;
    constexpr qsizetype kLongestLine = 30'000;
    return text.size() > kLongestText ||
           std::ranges::any_of(QStringView(text).split(u'\n'),
                               [](QStringView line) { return line.size() > kLongestLine; });
}

} // namespace

TextPane::TextPane(QWidget* parent) : QPlainTextEdit(parent), m_highlighter(new Highlighter(document())) {
    setObjectName("configText");
    setAccessibleName(tr("The text of the file"));
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setFrameShape(QFrame::NoFrame);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setAcceptDrops(false); // a dropped file opens, rather than leaving its name
    setTabStopDistance(fontMetrics().horizontalAdvance(u' ') * 4);
    document()->setDocumentMargin(theme::kGap);
    connect(this, &QPlainTextEdit::textChanged, this, &TextPane::takeEdit);
    theme::follow(this, [this] {
        const QScopedValueRollback showing(m_isShowing, true);
        m_highlighter->setPalette(palette());
        showMarks();
    });
}

void TextPane::showText(const QString& text, ConfigSyntax::Language language) {
    static const QRegularExpression breaking(uR"([\r\x{2029}\x{fdd0}\x{fdd1}])"_s);
    const QScopedValueRollback showing(m_isShowing, true);
    m_highlighter->setLanguage(language);
    if (std::exchange(m_text, text) == text) {
        return;
    }
    setReadOnly(isTooLong(text));
    setPlaceholderText(isReadOnly() ? tr("The text, or a line of it, is too long to show here.") : QString());
    const QString shown =
        isReadOnly() ? QString() : QString(text).replace(breaking, QChar(QChar::ReplacementCharacter));
    const auto [head, tail] = commonEnds(m_shown, shown);
    const bool isFirstText = m_shown.isEmpty() || head + tail < shown.size() / 8;
    m_change = QTextCursor(document());
    m_change.setPosition(static_cast<int>(head));
    m_change.setPosition(static_cast<int>(m_shown.size() - tail), QTextCursor::KeepAnchor);
    m_change.insertText(shown.sliced(head, shown.size() - head - tail));
    m_shown = shown;
    if (isFirstText) {
        m_change = {};
        moveCursor(QTextCursor::Start);
    } else {
        setTextCursor(m_change);
        m_change.setPosition(static_cast<int>(head), QTextCursor::KeepAnchor);
    }
    showMarks();
}

void TextPane::takeEdit() {
    const QString shown =
        m_isShowing ? m_shown : document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
    if (shown == m_shown) {
        return;
    }
    const auto [head, tail] = commonEnds(m_shown, shown);
    // Shift+Enter types a line separator.
    m_text.replace(head, m_shown.size() - head - tail,
                   shown.sliced(head, shown.size() - head - tail).replace(QChar::LineSeparator, u'\n'));
    m_shown = shown;
    m_change = {};
    emit edited(QString(m_text));
}

void TextPane::markError(std::optional<qsizetype> offset) {
    m_errorOffset = offset;
    showMarks();
}

void TextPane::showMarks() {
    const QColor base = palette().color(QPalette::Base);
    QTextEdit::ExtraSelection change{m_change, {}};
    change.format.setBackground(theme::blend(base, palette().color(QPalette::Highlight), 0.16F));
    QTextEdit::ExtraSelection error;
    if (m_errorOffset) {
        error.cursor = QTextCursor(document());
        error.cursor.setPosition(static_cast<int>(std::clamp<qsizetype>(*m_errorOffset, 0, m_shown.size())));
        error.format.setBackground(theme::blend(base, theme::errorColor(palette()), 0.18F));
        error.format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    setExtraSelections({m_errorOffset ? error : change});
}

void TextPane::moveTo(qsizetype offset) {
    QTextCursor cursor(document());
    cursor.setPosition(static_cast<int>(std::clamp<qsizetype>(offset, 0, m_shown.size())));
    setTextCursor(cursor);
    setFocus();
}

void TextPane::moveTo(const JsonPath& path) {
    qsizetype offset = 0;
    for (const QString& key : path) {
        const bool isIndex = QString::number(key.toUInt()) == key;
        offset = isIndex ? offset : std::max(offset, m_shown.indexOf(key, offset));
    }
    moveTo(offset);
}

} // namespace stepwatch
