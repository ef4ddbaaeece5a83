#pragma once

#include "models/console/console_window.h"

#include <QPlainTextEdit>

namespace stepwatch {

/// Shows a ConsoleWindow. When that changes, the text in sight and the selection stay where they are.
class ConsoleText : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit ConsoleText(QWidget* parent = nullptr);

    void setLines(const ConsoleWindow& lines);
    /// Values that are masked wherever they stand.
    void setSecrets(const QStringList& values);
    const QStringList& secrets() const { return m_secrets; }
    /// Keeps the last line in sight instead. Turning it on drops the selection.
    void setPinnedToEnd(bool pinned);
    /// Marks this text wherever it is in sight.
    void setHighlighted(const QString& text);

    /// Puts the line that holds this byte at the top.
    void scrollTo(qint64 offset);
    void scrollPage(ConsoleDirection direction);
    /// Selects it and brings it into sight.
    void select(const ConsoleMatch& match);

    /// Of the first line in sight.
    qint64 topOffset() const;
    /// Whether little is left to scroll on that side.
    bool isNearEdge(ConsoleDirection side) const;
    /// At the selection if that is in sight, and otherwise at the near edge of what is.
    ConsolePlace searchStart(ConsoleDirection direction) const;

signals:
    /// The user scrolled away from the last line, or selected text.
    void leftEnd();
    /// The user scrolled, or tried to, and is near the edge on that side.
    void edgeApproached(stepwatch::ConsoleDirection side);
    /// Other lines are in sight, for whatever reason.
    void moved();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The lines that `lines` shares with `kept` are not written again.
    void write(const ConsoleWindow& lines, const ConsoleWindow& kept);
    ConsolePlace placeOf(int position) const;
    int positionOf(const ConsolePlace& place) const;
    QTextBlock blockOf(qint64 offset) const;
    QTextCursor cursorOver(const ConsolePlace& anchor, const ConsolePlace& position) const;
    int lastVisibleIndex() const;
    void noteMove();
    void noteScroll(ConsoleDirection direction);
    void finishMove();

    ConsoleWindow m_lines;
    QStringList m_secrets;
    QStringMatcher m_highlighted;
    bool m_isPinned = true;
    /// Tells our own scrolling and selecting from the user's.
    bool m_isAdjusting = false;
};

} // namespace stepwatch
