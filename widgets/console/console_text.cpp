#include "widgets/console/console_text.h"

#include "widgets/common/theme.h"
#include "widgets/console/console_document.h"

#include <QFontDatabase>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>

namespace stepwatch {
namespace {

/// One letter can match thousands of times on a screen, and Qt draws a line again for each mark in it.
constexpr qsizetype kMostHighlightsInLine = 40;
constexpr qsizetype kMostHighlights = 1000;

} // namespace

ConsoleText::ConsoleText(QWidget* parent) : QPlainTextEdit(parent) {
    setAccessibleName(tr("Console output"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFrameShape(QFrame::NoFrame);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    document()->setDocumentMargin(theme::kGap);

    QScrollBar* bar = verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this, &ConsoleText::noteMove);
    connect(bar, &QScrollBar::actionTriggered, this, [this, bar](int action) {
        if (action == QScrollBar::SliderPageStepSub || action == QScrollBar::SliderPageStepAdd) {
            noteMove(); // the base class has turned the page already, with the bar's signals blocked
        }
        const bool isUp = action == QScrollBar::SliderPageStepSub || bar->sliderPosition() < bar->value();
        if (isUp || action == QScrollBar::SliderPageStepAdd || bar->sliderPosition() > bar->value()) {
            noteScroll(isUp ? ConsoleDirection::Earlier : ConsoleDirection::Later);
        }
    });
    connect(bar, &QScrollBar::sliderReleased, this, [this, bar] {
        noteScroll(bar->value() < bar->maximum() / 2 ? ConsoleDirection::Earlier : ConsoleDirection::Later);
    });
    connect(this, &QPlainTextEdit::selectionChanged, this, [this] {
        if (!m_isAdjusting && textCursor().hasSelection()) {
            emit leftEnd();
            noteMove(); // dragging past an edge scrolls
        }
    });
    theme::follow(this, [this] {
        if (!document()->isEmpty()) {
            write(m_lines, {});
        }
    });
}

void ConsoleText::setLines(const ConsoleWindow& lines) {
    write(lines, ConsoleWindow(m_lines));
}

void ConsoleText::write(const ConsoleWindow& lines, const ConsoleWindow& kept) {
    const QScopedValueRollback adjusting(m_isAdjusting, true);
    QScrollBar* bar = verticalScrollBar();
    const qint64 top = m_lines.line(firstVisibleBlock().blockNumber()).offset;
    const int wrappedRowsAbove = bar->value() - firstVisibleBlock().firstLineNumber();
    const ConsolePlace anchor = placeOf(textCursor().anchor());
    const ConsolePlace position = placeOf(textCursor().position());

    setExtraSelections({});
    m_lines = lines;
    updateConsoleDocument(*document(), kept, lines, palette(), m_secrets);

    if (const QTextCursor selection = cursorOver(anchor, position);
        selection.anchor() != textCursor().anchor() || selection.position() != textCursor().position()) {
        setTextCursor(selection);
    }
    const QTextBlock topBlock = blockOf(top);
    blockBoundingRect(topBlock); // lays it out, so that its rows count
    bar->setValue(topBlock.firstLineNumber() + std::min(wrappedRowsAbove, topBlock.lineCount() - 1));
    finishMove();
}

void ConsoleText::setSecrets(const QStringList& values) {
    if (std::exchange(m_secrets, values) != values) {
        write(m_lines, {});
    }
}

void ConsoleText::setPinnedToEnd(bool pinned) {
    m_isPinned = pinned;
    if (pinned) {
        const QScopedValueRollback adjusting(m_isAdjusting, true);
        moveCursor(QTextCursor::End);
        finishMove();
    }
}

void ConsoleText::setHighlighted(const QString& text) {
    m_highlighted = QStringMatcher(text, Qt::CaseInsensitive);
    finishMove();
}

void ConsoleText::scrollTo(qint64 offset) {
    const QScopedValueRollback adjusting(m_isAdjusting, true);
    verticalScrollBar()->setValue(blockOf(offset).firstLineNumber());
    finishMove();
}

void ConsoleText::scrollPage(ConsoleDirection direction) {
    verticalScrollBar()->triggerAction(direction == ConsoleDirection::Earlier
                                           ? QScrollBar::SliderPageStepSub
                                           : QScrollBar::SliderPageStepAdd);
}

void ConsoleText::select(const ConsoleMatch& match) {
    const QScopedValueRollback adjusting(m_isAdjusting, true);
    const QTextCursor selection = cursorOver(match.begin, match.end);
    const bool wasInSight = viewport()->rect().contains(cursorRect(selection));
    setTextCursor(selection);
    if (!wasInSight) {
        centerCursor();
    }
    finishMove();
}

qint64 ConsoleText::topOffset() const {
    const int index = firstVisibleBlock().blockNumber();
    return index == 0 ? m_lines.begin() : m_lines.line(index).offset;
}

bool ConsoleText::isNearEdge(ConsoleDirection side) const {
    const QScrollBar* bar = verticalScrollBar();
    const int rows = side == ConsoleDirection::Earlier ? bar->value() : bar->maximum() - bar->value();
    return rows <= 2 * bar->pageStep();
}

ConsolePlace ConsoleText::searchStart(ConsoleDirection direction) const {
    const bool isLater = direction == ConsoleDirection::Later;
    const QTextCursor selection = textCursor();
    const int first = firstVisibleBlock().blockNumber();
    const int last = lastVisibleIndex();
    if (selection.hasSelection() && selection.blockNumber() >= first && selection.blockNumber() <= last) {
        return placeOf(isLater ? selection.selectionEnd() : selection.selectionStart());
    }
    const TerminalLine& edge = m_lines.line(isLater ? first : last);
    return {edge.offset, isLater ? 0 : edge.text.size()};
}

void ConsoleText::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::MoveToStartOfDocument) ||
        event->matches(QKeySequence::MoveToEndOfDocument)) {
        event->ignore(); // the parent knows the real ends
        return;
    }
    QPlainTextEdit::keyPressEvent(event);
    // At its limit the scroll bar reports nothing.
    if (event->key() == Qt::Key_Up) {
        noteScroll(ConsoleDirection::Earlier);
    } else if (event->key() == Qt::Key_Down) {
        noteScroll(ConsoleDirection::Later);
    }
}

void ConsoleText::wheelEvent(QWheelEvent* event) {
    QPlainTextEdit::wheelEvent(event);
    if (const int turn = event->angleDelta().y(); turn != 0) {
        noteScroll(turn > 0 ? ConsoleDirection::Earlier : ConsoleDirection::Later);
    }
}

void ConsoleText::resizeEvent(QResizeEvent* event) {
    const bool isPartOfChange = m_isAdjusting; // a scroll bar came or went, and the lines may be half written
    const QScopedValueRollback adjusting(m_isAdjusting, true);
    QPlainTextEdit::resizeEvent(event);
    if (!isPartOfChange) {
        finishMove();
    }
}

ConsolePlace ConsoleText::placeOf(int position) const {
    const QTextBlock block = document()->findBlock(position);
    return {m_lines.line(block.blockNumber()).offset, position - block.position()};
}

/// The nearest, if the place is not loaded.
int ConsoleText::positionOf(const ConsolePlace& place) const {
    const QTextBlock block = blockOf(place.lineOffset);
    const qsizetype length = block.length() - 1;
    const qint64 found = m_lines.line(block.blockNumber()).offset;
    const qsizetype column = found == place.lineOffset ? place.column : found < place.lineOffset ? length : 0;
    return block.position() + static_cast<int>(std::min(column, length));
}

QTextBlock ConsoleText::blockOf(qint64 offset) const {
    return document()->findBlockByNumber(static_cast<int>(m_lines.indexAt(offset)));
}

QTextCursor ConsoleText::cursorOver(const ConsolePlace& anchor, const ConsolePlace& position) const {
    QTextCursor cursor(document());
    cursor.setPosition(positionOf(anchor));
    cursor.setPosition(positionOf(position), QTextCursor::KeepAnchor);
    return cursor;
}

int ConsoleText::lastVisibleIndex() const {
    return cursorForPosition(viewport()->rect().bottomLeft()).blockNumber();
}

void ConsoleText::noteMove() {
    if (m_isAdjusting) {
        return;
    }
    if (verticalScrollBar()->value() < verticalScrollBar()->maximum()) {
        emit leftEnd();
    }
    finishMove();
}

void ConsoleText::noteScroll(ConsoleDirection direction) {
    // Queued, since the scroll bar reports an action before it moves.
    const auto check = [this, direction] {
        // Lines that arrive during a drag would slide away under the handle.
        if (isNearEdge(direction) && !verticalScrollBar()->isSliderDown() &&
            (!m_isPinned || direction == ConsoleDirection::Earlier)) {
            emit edgeApproached(direction);
        }
    };
    QMetaObject::invokeMethod(this, check, Qt::QueuedConnection);
}

void ConsoleText::finishMove() {
    if (m_isPinned) {
        const QScopedValueRollback adjusting(m_isAdjusting, true);
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    }
    QTextCharFormat mark;
    mark.setBackground(QColor(0xffe066));
    mark.setForeground(Qt::black);
    QList<QTextEdit::ExtraSelection> marks;
    const int last = lastVisibleIndex();
    for (int index = firstVisibleBlock().blockNumber(); index <= last && marks.size() < kMostHighlights;
         ++index) {
        for (const ConsoleMatch& match :
             m_lines.matchesIn(index, m_highlighted).mid(0, kMostHighlightsInLine)) {
            marks.append({cursorOver(match.begin, match.end), mark});
        }
    }
    setExtraSelections(marks);
    emit moved();
}

} // namespace stepwatch
