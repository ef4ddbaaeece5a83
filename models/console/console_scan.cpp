#include "models/console/console_scan.h"

namespace stepwatch {

ConsoleScan::ConsoleScan(ConsoleFile file, const ConsoleWindow& shown, const ConsoleQuery& query)
    : m_file(std::move(file)), m_query(query), m_matcher(query.text, Qt::CaseInsensitive), m_shown(shown),
      m_window(shown), m_next(query.from) {}

Result<> ConsoleScan::step() {
    Result<> result;
    if (!std::exchange(m_hasStarted, true)) {
        isLater() ? searchLater(/*withOpenLines=*/true) : searchEarlier();
    } else if (isAtEdge(m_window)) {
        result = wrap();
    } else {
        m_readBytes = m_file.limits.readAfter(m_readBytes);
        result = isLater() ? readLater() : readEarlier();
    }
    const qint64 origin = m_query.from.lineOffset;
    const bool isPastOrigin = isLater() ? m_next.lineOffset > origin : m_window.begin() < origin;
    m_isFinished = m_match || (m_hasWrapped && (isPastOrigin || isAtEdge(m_window)));
    return result;
}

int ConsoleScan::percentDone() const {
    const qint64 origin = m_query.from.lineOffset;
    const qint64 bytes =
        (isLater() ? m_window.end() - origin : origin - m_window.begin()) + (m_hasWrapped ? m_file.size : 0);
    return static_cast<int>(std::clamp<qint64>(100 * bytes / std::max<qint64>(m_file.size, 1), 0, 100));
}

bool ConsoleScan::isAtEdge(const ConsoleWindow& window) const {
    return isLater() ? window.end() >= m_file.size : window.begin() == 0;
}

Result<> ConsoleScan::wrap() {
    m_hasWrapped = true;
    m_readBytes = 0;
    if (isLater()) {
        m_next = {};
        m_window = m_shown.begin() == 0 ? m_shown : ConsoleWindow();
        searchLater(/*withOpenLines=*/true);
        return {};
    }
    m_next = {std::numeric_limits<qint64>::max(), 0};
    if (m_shown.end() >= m_file.size) {
        m_window = m_shown;
        searchEarlier();
        return {};
    }
    return m_file.read(m_file.size - m_file.limits.pageBytes, m_file.size)
        .map([this](const QByteArray& bytes) {
            m_window = ConsoleWindow::endOf(m_file.size - bytes.size(), bytes, m_file.limits.pageWeight);
            searchEarlier();
        });
}

Result<> ConsoleScan::readLater() {
    return m_file.read(m_window.end(), m_window.end() + m_readBytes).map([this](const QByteArray& bytes) {
        for (QByteArrayView rest = bytes; !rest.isEmpty() && !m_match;) {
            m_window.trim(ConsoleDirection::Earlier, m_file.limits.pageWeight / 2);
            rest = m_window.append(rest, m_file.limits.pageWeight / 2);
            // A state of a progress bar that is drawn over further on is not a match.
            searchLater(/*withOpenLines=*/isAtEdge(m_window));
        }
    });
}

Result<> ConsoleScan::readEarlier() {
    const ConsoleLimits& limits = m_file.limits;
    const qint64 offset = std::max<qint64>(m_window.begin() - m_readBytes, 0);
    return m_file.read(offset, m_window.begin()).map([&](const QByteArray& bytes) {
        // A small rest is the piece of a line, which the next read brings whole.
        const qint64 smallestRest = offset == 0 ? 1 : limits.pageBytes / 2;
        while (!m_match && m_window.begin() - offset >= smallestRest) {
            const QByteArrayView rest = QByteArrayView(bytes).first(m_window.begin() - offset);
            m_window.trim(ConsoleDirection::Later, limits.pageWeight / 2);
            m_window.prepend(rest.last(std::min<qint64>(rest.size(), limits.pageBytes)), limits.pageWeight);
            searchEarlier();
        }
    });
}

void ConsoleScan::searchLater(bool withOpenLines) {
    const qsizetype count = withOpenLines ? m_window.lineCount() : m_window.finishedCount();
    for (qsizetype index = m_window.indexAt(m_next.lineOffset); index < count; ++index) {
        for (const ConsoleMatch& match : m_window.matchesIn(index, m_matcher)) {
            if (match.begin >= m_next) {
                m_match = match;
                return;
            }
        }
    }
    // The last finished line is searched again, since a match may run from it into text that is yet to come.
    const TerminalLine& last = m_window.line(std::max<qsizetype>(m_window.finishedCount() - 1, 0));
    m_next = std::max(m_next, {last.offset, 0});
}

void ConsoleScan::searchEarlier() {
    for (qsizetype index = m_window.indexAt(m_next.lineOffset); index >= 0 && !m_match; --index) {
        for (const ConsoleMatch& match : m_window.matchesIn(index, m_matcher)) {
            if (match.begin < m_next) {
                m_match = match;
            }
        }
    }
    m_next = std::min(m_next, {m_window.line(0).offset, 0});
}

} // namespace stepwatch
