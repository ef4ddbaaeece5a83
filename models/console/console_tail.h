#pragma once

#include "models/console/console_reader.h"

#include <QTimer>

namespace stepwatch {

/// The shown part of one console log, kept up to date off the main thread. A read that fails changes nothing
/// but `error()`, and is tried again.
class ConsoleTail : public QObject {
    Q_OBJECT

public:
    explicit ConsoleTail(const ConsoleLimits& limits = {}, QObject* parent = nullptr);

    /// Starts at the end of that log, unless it is the current one. An empty path follows nothing.
    void follow(std::shared_ptr<const Source> source, const QString& path);
    /// A paused tail reads nothing, and catches up when resumed.
    void setPaused(bool paused);
    /// While following, the window stays at the end of the log. Otherwise new output only ever adds to it.
    void setFollowing(bool following);

    /// These three stop following. This one loads the neighbouring part, if there is one.
    void extend(ConsoleDirection direction);
    /// Answers with `reached`.
    void jumpTo(qint64 offset);
    /// Shows a part of this log that was read elsewhere.
    void adopt(const ConsoleWindow& window);

    const ConsoleFile& file() const { return m_reader.file(); }
    const ConsoleWindow& window() const { return m_reader.window(); }
    const QString& error() const { return m_error; }
    bool isFollowing() const { return m_isFollowing; }
    /// Whether a part that was asked for is still to come, with no error in its way.
    bool isLoading() const { return m_wanted && m_error.isEmpty(); }

signals:
    /// Another log has taken the place of the last.
    void switched();
    void windowChanged();
    /// The size of the file or the error changed, or a part that was asked for came.
    void stateChanged();
    void followingChanged(bool following);
    void reached(qint64 offset);

private:
    struct Move {
        enum class Kind { FollowEnd, TakeNew, Earlier, Later, Jump };

        Kind kind = Kind::FollowEnd;
        qint64 offset = 0;

        Result<ConsoleReader> madeBy(ConsoleReader reader, bool isRetry) const;
        bool operator==(const Move&) const = default;
    };

    void want(std::optional<Move> move);
    void poll();
    void finish(const Move& move, const Result<ConsoleReader>& result);

    ConsoleReader m_reader;
    QString m_error;
    QTimer m_timer;
    /// Stays until it has succeeded.
    std::optional<Move> m_wanted;
    /// Counts the logs, so that a read which hangs on one neither holds up nor disturbs the next.
    int m_logNumber = 0;
    bool m_isReading = false;
    /// The user has since asked for something that the read under way would undo.
    bool m_isReadOutdated = false;
    bool m_isFollowing = true;
};

} // namespace stepwatch
