#include "models/watch/console_tail.h"

#include "models/base/background.h"
#include "models/formats/terminal_text.h"

using namespace std::chrono_literals;

namespace stepwatch {

struct ConsoleTail::Cursor {
    std::shared_ptr<const Source> source;
    QString path;
    std::optional<qint64> offset;
    TerminalText terminal;

    std::optional<ConsoleText> readNew() {
        const Entry entry = source->examineOne(path);
        if (!entry.error.isEmpty()) {
            return fail(entry.error);
        }
        if (offset == entry.size) {
            return std::nullopt;
        }
        ConsoleText text{.startsAfresh =
                             !offset || entry.size < *offset || entry.size - *offset > kShownBytes};
        if (text.startsAfresh) {
            offset = std::max<qint64>(entry.size - kShownBytes, 0);
            text.isCut = *offset > 0;
            terminal = {};
        }
        // In pieces, so that a flood of short lines never stands in memory at once.
        constexpr qint64 kPieceBytes = qint64{256} * 1024;
        while (*offset < entry.size) {
            const Result<QByteArray> bytes =
                source->readOne({path, *offset, std::min(entry.size - *offset, kPieceBytes)});
            if (!bytes) {
                return fail(bytes.error());
            }
            if (bytes->isEmpty()) {
                break;
            }
            *offset += bytes->size();
            text.finishedLines += terminal.feed(*bytes);
            if (const qsizetype spare = text.finishedLines.size() - kShownLines; spare > 0) {
                text.finishedLines.remove(0, spare);
                text.startsAfresh = text.isCut = true;
            }
        }
        if (text.isCut && text.finishedLines.size() > 1) {
            text.finishedLines.removeFirst(); // perhaps only its end was read
        }
        text.openLines = terminal.openLines();
        return text;
    }

    ConsoleText fail(const QString& message) {
        offset.reset();
        return {.startsAfresh = true, .error = message};
    }
};

ConsoleTail::ConsoleTail(QObject* parent) : QObject(parent) {
    m_timer.setInterval(200ms);
    connect(&m_timer, &QTimer::timeout, this, &ConsoleTail::poll);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &ConsoleTail::finishPoll);
}

void ConsoleTail::follow(std::shared_ptr<const Source> source, const QString& path) {
    if (path == (m_cursor ? m_cursor->path : QString())) {
        return;
    }
    m_cursor = path.isEmpty() ? nullptr : std::make_shared<Cursor>(Cursor{std::move(source), path});
    m_isOpening = true;
    emit textArrived({.startsAfresh = true});
    poll();
}

void ConsoleTail::setPaused(bool paused) {
    paused ? m_timer.stop() : m_timer.start();
    poll();
}

void ConsoleTail::poll() {
    if (m_cursor && !m_cursorInFlight && m_timer.isActive()) {
        m_cursorInFlight = m_cursor;
        m_watcher.setFuture(
            QtConcurrent::run(&waitingPool(), [cursor = m_cursor] { return cursor->readNew(); }));
    }
}

void ConsoleTail::finishPoll() {
    if (std::exchange(m_cursorInFlight, nullptr) != m_cursor) {
        poll();
        return;
    }
    m_isOpening = false;
    if (const std::optional<ConsoleText> text = m_watcher.result()) {
        emit textArrived(*text);
    }
}

} // namespace stepwatch
