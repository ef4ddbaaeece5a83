#include "widgets/console/console_document.h"

#include "widgets/console/terminal_format.h"

#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace stepwatch {
namespace {

/// A document keeps every format that it ever held until it is cleared, and true colour has millions.
constexpr qsizetype kMostFormats = 100'000;

/// With stand-ins for the characters at which QTextCursor would start a block.
QString textForOneBlock(const TerminalLine& line) {
    QString text = line.text;
    for (const char16_t separator : {u'\u2029', u'\ufdd0', u'\ufdd1'}) {
        text.replace(separator, QChar::ReplacementCharacter);
    }
    return text;
}

/// Collects text of one style, since each insertion has a cost of its own.
class StyledWriter {
public:
    StyledWriter(const QTextCursor& cursor, const QPalette& palette) : m_cursor(cursor), m_palette(palette) {
        m_cursor.beginEditBlock();
        m_cursor.removeSelectedText();
    }

    ~StyledWriter() {
        flush();
        m_cursor.endEditBlock();
    }

    Q_DISABLE_COPY_MOVE(StyledWriter)

    void breakLine() { add(u"\n", {}); }

    void addLine(const TerminalLine& line) {
        const QString text = textForOneBlock(line);
        TerminalLine::Span current;
        for (const TerminalLine::Span& next : line.spans) {
            add(QStringView(text).mid(current.column, next.column - current.column), current.style);
            current = next;
        }
        add(QStringView(text).mid(current.column), current.style);
    }

private:
    void add(QStringView text, const TerminalStyle& style) {
        if (!text.isEmpty() && style != m_style) {
            flush();
            m_style = style;
        }
        m_pending += text;
    }

    void flush() { m_cursor.insertText(std::exchange(m_pending, {}), terminalFormat(m_style, m_palette)); }

    QTextCursor m_cursor;
    QPalette m_palette;
    QString m_pending;
    TerminalStyle m_style;
};

QTextBlock blockAt(const QTextDocument& document, qsizetype index) {
    return document.findBlockByNumber(static_cast<int>(index));
}

} // namespace

void updateConsoleDocument(QTextDocument& document, const ConsoleWindow& before, const ConsoleWindow& after,
                           const QPalette& palette, const QStringList& knownSecrets) {
    const qint64 firstSharedOffset = std::max(before.line(0).offset, after.line(0).offset);
    const qsizetype droppedCount = before.indexAt(firstSharedOffset);
    const qsizetype addedCount = after.indexAt(firstSharedOffset);
    const qsizetype mostShared = std::min(before.lineCount() - droppedCount, after.lineCount() - addedCount);
    qsizetype sharedCount = 0;
    while (sharedCount < mostShared &&
           before.line(droppedCount + sharedCount) == after.line(addedCount + sharedCount)) {
        ++sharedCount;
    }
    const auto writeLinesFrom = [&](qsizetype first, const QTextCursor& cursor) {
        StyledWriter writer(cursor, palette);
        for (qsizetype index = first; index < after.lineCount(); ++index) {
            if (index > 0) {
                writer.breakLine();
            }
            writer.addLine(after.shownLine(index, knownSecrets));
        }
    };
    if (sharedCount == 0 || document.allFormats().size() > kMostFormats) {
        document.clear();
        writeLinesFrom(0, QTextCursor(&document));
        return;
    }

    // Two edits, since a single one would have all that lies between them laid out again.
    QTextCursor back(blockAt(document, droppedCount + sharedCount - 1));
    back.movePosition(QTextCursor::EndOfBlock);
    back.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
    writeLinesFrom(addedCount + sharedCount, back);

    QTextCursor front(&document);
    front.setPosition(blockAt(document, droppedCount).position(), QTextCursor::KeepAnchor);
    StyledWriter writer(front, palette);
    for (qsizetype index = 0; index < addedCount; ++index) {
        writer.addLine(after.shownLine(index, knownSecrets));
        writer.breakLine();
    }
}

} // namespace stepwatch
