#include "models/console/console_tail.h"

#include "models/base/background.h"

using namespace std::chrono_literals;

namespace stepwatch {

Result<ConsoleReader> ConsoleTail::Move::madeBy(ConsoleReader reader, bool isRetry) const {
    const auto make = [&] {
        switch (kind) {
        case Kind::FollowEnd:
            return reader.followEnd();
        case Kind::TakeNew:
            return reader.takeNew();
        case Kind::Earlier:
            return reader.extend(ConsoleDirection::Earlier);
        case Kind::Later:
            return reader.extend(ConsoleDirection::Later);
        case Kind::Jump:
            return reader.jumpTo(offset);
        }
        Q_UNREACHABLE();
    };
    // The last try may have failed because the log was rewritten.
    const bool examinesFirst = isRetry && kind != Kind::FollowEnd && kind != Kind::TakeNew;
    return (examinesFirst ? reader.examine() : Result<>()).and_then(make).map([&] {
        return std::move(reader);
    });
}

ConsoleTail::ConsoleTail(const ConsoleLimits& limits, QObject* parent)
    : QObject(parent), m_reader(ConsoleFile{.limits = limits}) {
    m_timer.setInterval(200ms);
    connect(&m_timer, &QTimer::timeout, this, &ConsoleTail::poll);
}

void ConsoleTail::follow(std::shared_ptr<const Source> source, const QString& path) {
    if (source == file().source && path == file().path) {
        return;
    }
    m_reader = ConsoleReader({std::move(source), path, file().limits});
    m_error.clear();
    ++m_logNumber;
    m_isReading = false;
    m_isFollowing = true;
    want(Move{Move::Kind::FollowEnd});
    emit switched();
    emit followingChanged(true);
    emit windowChanged();
    emit stateChanged();
}

void ConsoleTail::setPaused(bool paused) {
    paused ? m_timer.stop() : m_timer.start();
    poll();
}

void ConsoleTail::setFollowing(bool following) {
    if (std::exchange(m_isFollowing, following) == following) {
        return;
    }
    // While nothing is shown there is no place to keep, so the log still opens at its end.
    if (following || window().end() > 0) {
        m_isReadOutdated = true;
        want(following ? std::optional(Move{Move::Kind::FollowEnd}) : std::nullopt);
    }
    emit followingChanged(following);
}

void ConsoleTail::extend(ConsoleDirection direction) {
    const bool isEarlier = direction == ConsoleDirection::Earlier;
    if (isEarlier ? window().begin() == 0 : window().end() >= file().size) {
        return;
    }
    setFollowing(false);
    if (!m_wanted || m_wanted->kind != Move::Kind::Jump) {
        want(Move{isEarlier ? Move::Kind::Earlier : Move::Kind::Later});
    }
}

void ConsoleTail::jumpTo(qint64 offset) {
    setFollowing(false);
    if (file().size == 0) {
        return;
    }
    m_isReadOutdated = true;
    // The last line is left out, since it may be a progress bar that covers most of the log.
    if (offset >= window().begin() && offset < window().line(window().lineCount() - 1).offset) {
        want(std::nullopt);
        emit reached(offset);
    } else {
        want(Move{Move::Kind::Jump, offset});
    }
}

void ConsoleTail::adopt(const ConsoleWindow& window) {
    setFollowing(false);
    m_reader.setWindow(window);
    m_isReadOutdated = true;
    want(std::nullopt);
    emit windowChanged();
}

void ConsoleTail::want(std::optional<Move> move) {
    m_wanted = file().path.isEmpty() ? std::nullopt : move;
    if (m_wanted) {
        poll();
    }
}

void ConsoleTail::poll() {
    if (m_isReading || !m_timer.isActive() || file().path.isEmpty()) {
        return;
    }
    m_isReading = true;
    m_isReadOutdated = false;
    const Move move = m_wanted.value_or(Move{m_isFollowing ? Move::Kind::FollowEnd : Move::Kind::TakeNew});
    const bool isRetry = !m_error.isEmpty();
    runInBackground(
        this, [move, isRetry, reader = m_reader] { return move.madeBy(reader, isRetry); },
        [this, move, logNumber = m_logNumber](const Result<ConsoleReader>& result) {
            if (logNumber == m_logNumber) {
                finish(move, result);
            }
        });
}

void ConsoleTail::finish(const Move& move, const Result<ConsoleReader>& result) {
    m_isReading = false;
    if (m_isReadOutdated) {
        poll();
        return;
    }
    if (!result) {
        if (std::exchange(m_error, result.error().message) != result.error().message) {
            emit stateChanged();
        }
        return;
    }
    const ConsoleReader before = std::exchange(m_reader, *result);
    const bool hadError = !std::exchange(m_error, {}).isEmpty();
    const bool wasWanted = m_wanted == move;
    want(wasWanted ? std::nullopt : m_wanted);
    if (window().begin() != before.window().begin() || window().end() != before.window().end() ||
        file().size < before.file().size) {
        emit windowChanged();
    }
    if (wasWanted || hadError || file().size != before.file().size) {
        emit stateChanged();
    }
    if (move.kind == Move::Kind::Jump) {
        emit reached(move.offset);
    }
}

} // namespace stepwatch
