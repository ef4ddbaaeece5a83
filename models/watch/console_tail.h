#pragma once

#include "models/sources/source.h"

#include <QFutureWatcher>
#include <QTimer>

namespace stepwatch {

struct ConsoleText {
    /// What was shown before no longer joins up with this.
    bool startsAfresh = false;
    /// The log has more before these lines.
    bool isCut = false;
    QStringList finishedLines;
    /// These, and the finished lines before them, replace the previous open lines.
    QStringList openLines{QString()};
    QString error;
};

/// Follows the end of one console log, reading off the main thread.
class ConsoleTail : public QObject {
    Q_OBJECT

public:
    /// Of a long log or a flood of output, only this much of the end is handed on at once.
    static constexpr qint64 kShownBytes = qint64{32} << 20;
    static constexpr int kShownLines = 5000;

    explicit ConsoleTail(QObject* parent = nullptr);

    /// An empty path follows nothing.
    void follow(std::shared_ptr<const Source> source, const QString& path);
    /// A paused tail reads nothing, and catches up when resumed.
    void setPaused(bool paused);
    /// Whether the first read of the current log is still to come.
    bool isOpening() const { return m_cursor && m_isOpening; }

signals:
    void textArrived(const stepwatch::ConsoleText& text);

private:
    struct Cursor;

    void poll();
    void finishPoll();

    /// Belongs to the worker while a read is under way.
    std::shared_ptr<Cursor> m_cursor;
    std::shared_ptr<Cursor> m_cursorInFlight;
    QFutureWatcher<std::optional<ConsoleText>> m_watcher;
    QTimer m_timer;
    bool m_isOpening = false;
};

} // namespace stepwatch
