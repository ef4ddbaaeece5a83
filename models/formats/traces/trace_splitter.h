#pragma once

#include "models/formats/traces/trace_event.h"

#include <QString>

#include <functional>

namespace stepwatch {

/// Cuts the text of a Chrome trace into its events, however it arrives. That is an array of them, or an
/// object with one under `traceEvents`. After an event that is not JSON, it goes on with the next.
class TraceSplitter {
public:
    /// `take` returns false for no more.
    explicit TraceSplitter(std::function<bool(const TraceEvent&)> take) : m_take(std::move(take)) {}

    /// False once it wants no more.
    bool feed(std::string_view text);
    /// Hands on what it has held back.
    void finish();

    qint64 offset() const { return m_offset; }
    /// Empty unless the text is no trace. For the middle of a sentence.
    const QString& error() const { return m_error; }
    bool hasEvents() const { return m_place > Place::BeforeList; }
    bool isWhole() const;
    /// Those that could not be mended.
    qint64 brokenEvents() const { return m_brokenEvents; }
    /// The start of what stands around the events.
    const std::string& surroundings() const { return m_surroundings; }

private:
    enum class Place { AtStart, BeforeList, InList, AfterList };

    void usePending();
    void passOutsideList(char letter, qint64 offset);
    /// Each says how much of the text it has used, or 0 if it needs more.
    std::size_t useEvent(std::string_view text);
    std::size_t useDamage(std::string_view text, std::size_t faultEnd);
    void failAt(qint64 offset);

    std::function<bool(const TraceEvent&)> m_take;
    std::string m_pending;
    /// An unfinished event is parsed again only once there is this much, so that a long one stays cheap.
    std::size_t m_awaited = 0;
    std::string m_surroundings;
    /// The last letters outside the list, without blanks.
    std::string m_recent;
    QString m_error;
    qint64 m_offset = 0;
    qint64 m_brokenEvents = 0;
    Place m_place = Place::AtStart;
    bool m_isInObject = false;
    bool m_isWanted = true;
    bool m_hasEnded = false;
};

} // namespace stepwatch
