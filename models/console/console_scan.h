#pragma once

#include "models/console/console_file.h"
#include "models/console/console_window.h"

namespace stepwatch {

struct ConsoleQuery {
    QString text;
    ConsoleDirection direction = ConsoleDirection::Later;
    /// A later match begins here or after, and an earlier one before.
    ConsolePlace from;
};

/// One lap around a log in search of some text, in any letter case. It slides a window of its own over the
/// log, so it finds just what the console would show, and has the lines around a match ready.
class ConsoleScan {
public:
    /// `shown` is searched first, without reading.
    ConsoleScan(ConsoleFile file, const ConsoleWindow& shown, const ConsoleQuery& query);

    /// Blocks for one read at most.
    Result<> step();

    bool isLater() const { return m_query.direction == ConsoleDirection::Later; }
    bool isFinished() const { return m_isFinished; }
    int percentDone() const;
    /// Whether it has passed an end of the log and gone on from the other.
    bool hasWrapped() const { return m_hasWrapped; }
    const std::optional<ConsoleMatch>& match() const { return m_match; }
    /// Holds the match.
    const ConsoleWindow& window() const { return m_window; }

private:
    bool isAtEdge(const ConsoleWindow& window) const;
    Result<> wrap();
    Result<> readLater();
    Result<> readEarlier();
    void searchLater(bool withOpenLines);
    void searchEarlier();

    ConsoleFile m_file;
    ConsoleQuery m_query;
    QStringMatcher m_matcher;
    ConsoleWindow m_shown;
    ConsoleWindow m_window;
    /// Where the text that is still to search starts.
    ConsolePlace m_next;
    std::optional<ConsoleMatch> m_match;
    qint64 m_readBytes = 0;
    bool m_hasStarted = false;
    bool m_hasWrapped = false;
    bool m_isFinished = false;
};

} // namespace stepwatch
