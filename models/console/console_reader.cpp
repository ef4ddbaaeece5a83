#include "models/console/console_reader.h"

#include "models/base/tr.h"

namespace stepwatch {

Result<> ConsoleReader::followEnd() {
    return examine().and_then([this]() -> Result<> {
        const ConsoleLimits& limits = m_file.limits;
        const qint64 longestBacklog = m_window.end() == 0 ? limits.pageBytes : 4 * limits.pageBytes;
        if (m_file.size - m_window.end() > longestBacklog) {
            return readLastPage();
        }
        return m_file.read(m_window.end(), m_file.size).map([&](const QByteArray& bytes) {
            for (QByteArrayView rest = bytes; !rest.isEmpty();) {
                rest = m_window.append(rest, limits.pageWeight);
                // A page stays free for what arrives after the user has stopped following.
                m_window.trim(ConsoleDirection::Earlier, limits.windowWeight() - limits.pageWeight);
            }
        });
    });
}

Result<> ConsoleReader::takeNew() {
    const bool wasAtEnd = m_window.end() >= m_file.size;
    return examine().and_then([&] {
        const bool hasRoom = m_window.weight() < m_file.limits.windowWeight();
        return wasAtEnd && hasRoom ? readLater(m_file.limits.pageBytes) : Result<>();
    });
}

Result<> ConsoleReader::extend(ConsoleDirection direction) {
    const ConsoleLimits& limits = m_file.limits;
    const bool isEarlier = direction == ConsoleDirection::Earlier;
    const qint64 size = limits.readAfter(m_barrenBytes);
    const qint64 weightBefore = m_window.weight();
    const auto prepend = [&](const QByteArray& bytes) { m_window.prepend(bytes, limits.pageWeight); };
    Result<> result =
        isEarlier ? m_file.read(m_window.begin() - size, m_window.begin()).map(prepend) : readLater(size);
    m_barrenBytes = m_window.weight() - weightBefore < limits.pageBytes / 16 ? size : 0;
    m_window.trim(isEarlier ? ConsoleDirection::Later : ConsoleDirection::Earlier, limits.windowWeight());
    return result;
}

Result<> ConsoleReader::jumpTo(qint64 offset) {
    m_barrenBytes = 0;
    offset = std::clamp<qint64>(offset, 0, m_file.size);
    return m_file.read(offset, offset + m_file.limits.pageBytes).map([&](const QByteArray& bytes) {
        m_window = ConsoleWindow::readyFor(offset, bytes);
        m_window.append(QByteArrayView(bytes).sliced(m_window.begin() - offset), m_file.limits.pageWeight);
    });
}

Result<> ConsoleReader::examine() {
    const Entry entry = m_file.source->examineOne(m_file.path);
    if (entry.error) {
        return failure(*entry.error);
    }
    if (entry.kind == Entry::Kind::Missing && m_file.size > 0) {
        return failure(Tr::tr("%1 no longer exists.").arg(m_file.path));
    }
    const bool wasRewritten = entry.size < std::max(m_file.size, m_window.end());
    m_file.size = entry.size;
    return wasRewritten ? readLastPage() : Result<>();
}

Result<> ConsoleReader::readLastPage() {
    m_barrenBytes = 0;
    return m_file.read(m_file.size - m_file.limits.pageBytes, m_file.size)
        .map([this](const QByteArray& bytes) {
            m_window = ConsoleWindow::endOf(m_file.size - bytes.size(), bytes, m_file.limits.pageWeight);
        });
}

Result<> ConsoleReader::readLater(qint64 bytes) {
    return m_file.read(m_window.end(), m_window.end() + bytes).map([this](const QByteArray& read) {
        m_window.append(read, m_file.limits.pageWeight);
    });
}

} // namespace stepwatch
