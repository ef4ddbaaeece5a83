#pragma once

#include "models/base/result.h"

#include <functional>
#include <optional>
#include <string>

namespace stepwatch {

/// Cuts the text of a Chrome trace into its events, however it arrives. That is an array of them, or an
/// object with one under `traceEvents`.
class TraceEventSplitter {
public:
    /// `take` returns false for no more.
    explicit TraceEventSplitter(std::function<bool(std::string_view event)> take) : m_take(std::move(take)) {}

    /// False once it wants no more.
    bool feed(std::string_view text);

    qint64 offset() const { return m_offset; }
    /// Empty unless the text is no trace. For the middle of a sentence.
    const QString& error() const { return m_error; }
    bool hasEvents() const { return m_eventDepth > 0; }
    /// The format allows an array of events to lack its end.
    bool isWhole() const { return hasEvents() && (m_depth == 0 || (m_eventDepth == 1 && m_depth == 1)); }
    /// The start of what stands around the events.
    const std::string& surroundings() const { return m_surroundings; }

private:
    bool isInEvent() const { return m_isInList && m_depth > m_eventDepth; }
    bool passOutsideEvent(char letter);

    std::function<bool(std::string_view)> m_take;
    std::string m_event;
    std::string m_surroundings;
    std::string m_lastKey;
    QString m_error;
    qint64 m_offset = 0;
    int m_depth = 0;
    /// That of the array of events, once it has begun.
    int m_eventDepth = 0;
    bool m_isInList = false;
    bool m_isInString = false;
    bool m_isEscaped = false;
};

/// What matters of one event.
struct TraceEvent {
    std::string name;
    char phase = 0;
    std::string process;
    std::string thread;
    std::optional<double> time;
    double duration = 0;
    /// `key: value` lines.
    std::string arguments;

    /// Empty if there is none.
    std::string_view argument(std::string_view key) const;
};

/// Overwrites `event`. False if the text is not JSON.
bool parseTraceEvent(std::string_view text, TraceEvent& event);

} // namespace stepwatch
