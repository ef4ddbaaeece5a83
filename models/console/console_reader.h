#pragma once

#include "models/console/console_file.h"
#include "models/console/console_window.h"

namespace stepwatch {

/// Moves a window over a console log. Each move blocks, so a worker makes it on a copy,
/// which is thrown away if the move fails.
class ConsoleReader {
public:
    ConsoleReader() = default;
    explicit ConsoleReader(ConsoleFile file) : m_file(std::move(file)) {}

    const ConsoleFile& file() const { return m_file; }
    const ConsoleWindow& window() const { return m_window; }
    void setWindow(ConsoleWindow window) { m_window = std::move(window); }

    /// Brings the window to the end of the log, dropping whatever it must.
    Result<> followEnd();
    /// Adds what is new if the window is at the end and has room for it. Drops nothing.
    Result<> takeNew();
    /// Adds a page on that side, and makes room on the other.
    Result<> extend(ConsoleDirection direction);
    /// Starts afresh with the first whole line from `offset` on.
    Result<> jumpTo(qint64 offset);
    /// Learns the size, and starts afresh at the end if the log has shrunk. To save a round trip, only
    /// `followEnd` and `takeNew` do this themselves.
    Result<> examine();

private:
    Result<> readLastPage();
    Result<> readLater(qint64 bytes);

    ConsoleFile m_file;
    ConsoleWindow m_window;
    /// The size of the last read, if it brought hardly any lines, as within a progress bar.
    qint64 m_barrenBytes = 0;
};

} // namespace stepwatch
