#include "models/formats/traces/trace_splitter.h"

#include "models/base/tr.h"

#include <QRegularExpression>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

constexpr std::size_t kLongestEvent = std::size_t{16} << 20U;
constexpr std::size_t kMostSurroundings = std::size_t{1} << 20U;
constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::string_view kBlanks = " \n\r\t";
constexpr std::string_view kBetweenEvents = " \n\r\t,";
constexpr std::string_view kListOpening = R"("traceEvents":[)";

/// Where the first key ends of an object that opens at `brace`, if that stands as an element of a list does.
std::size_t endOfFirstKey(std::string_view text, std::size_t brace) {
    constexpr std::string_view kKeyLetters = " \n\r\t\"_abcdefghijklmnopqrstuvwxyz";
    const std::size_t before = text.find_last_not_of(" \t", brace - 1);
    const std::size_t colon = text.find_first_not_of(kKeyLetters, brace + 1);
    return before != kNowhere && std::string_view(",}\n").find(text[before]) != kNowhere &&
                   colon != kNowhere && text[colon] == ':'
               ? colon + 1
               : kNowhere;
}

/// Where the event begins that follows a broken one. Quotes tell nothing here, since one may be missing.
std::size_t findNextEvent(std::string_view text, std::size_t faultEnd, bool hasEnded) {
    for (std::size_t brace = text.find('{', 1); brace != kNowhere; brace = text.find('{', brace + 1)) {
        // What was sound JSON before the fault lies within the broken event.
        if (const std::size_t keyEnd = endOfFirstKey(text, brace); keyEnd == kNowhere || keyEnd < faultEnd) {
            continue;
        }
        const ParsedEvent next = parseTraceEvent(text.substr(brace));
        if (!next.event && brace + next.length == text.size() && !hasEnded) {
            return kNowhere;
        }
        if (!next.event || next.event->phase != 0) {
            return brace;
        }
        brace += next.length - 1; // an object among its arguments
    }
    return kNowhere;
}

/// Where the bracket stands that ends the list after a broken last event.
std::size_t findEndOfList(std::string_view text) {
    static const QRegularExpression end(uR"(\A.*\}[\s,]*\K\]\s*(\}?\s*\z|,\s*"\w+"\s*:))"_s,
                                        QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = end.match(QString::fromLatin1(text));
    return match.hasMatch() ? static_cast<std::size_t>(match.capturedStart()) : kNowhere;
}

} // namespace

bool TraceSplitter::feed(std::string_view text) {
    m_offset += std::ssize(text);
    if (m_pending.append(text).size() >= m_awaited) {
        usePending();
    }
    return m_isWanted;
}

void TraceSplitter::finish() {
    m_hasEnded = true;
    usePending();
}

bool TraceSplitter::isWhole() const {
    // The format allows an array of events to lack its end.
    return m_isInObject ? m_place == Place::AfterList && m_recent.ends_with('}')
                        : hasEvents() && m_pending.empty();
}

void TraceSplitter::usePending() {
    std::string_view rest = m_pending;
    while (m_isWanted && !rest.empty()) {
        std::size_t used = 1;
        if (m_place != Place::InList) {
            passOutsideList(rest.front(), m_offset - std::ssize(rest));
        } else if (rest.front() == ']') {
            m_place = Place::AfterList;
        } else if (kBetweenEvents.find(rest.front()) == kNowhere) {
            used = rest.front() == '{' ? useEvent(rest) : useDamage(rest, 1);
        }
        if (used == 0) {
            break;
        }
        rest.remove_prefix(used);
    }
    if (m_isWanted && !rest.empty() && rest.front() != '{' && (m_hasEnded || rest.size() > kLongestEvent)) {
        failAt(m_offset - std::ssize(rest));
    } else if (m_isWanted && rest.size() > kLongestEvent) {
        m_error = Tr::tr("one event is longer than the limit of 16 MB");
        m_isWanted = false;
    }
    m_pending.erase(0, m_pending.size() - rest.size());
    m_awaited = std::min(2 * m_pending.size(), kLongestEvent + 1);
}

void TraceSplitter::passOutsideList(char letter, qint64 offset) {
    const bool isByteOrderMark = offset < 3 && static_cast<unsigned char>(letter) >= 0xbb;
    if (kBlanks.find(letter) != kNowhere || isByteOrderMark) {
        return;
    }
    if (m_surroundings.size() < kMostSurroundings) {
        m_surroundings += letter;
    }
    m_recent.erase(0, m_recent.size() < kListOpening.size() ? 0 : 1) += letter;
    if (m_place == Place::AtStart && letter != '{' && letter != '[') {
        failAt(offset);
    } else if (m_place == Place::AtStart) {
        m_isInObject = letter == '{';
        m_place = m_isInObject ? Place::BeforeList : Place::InList;
    } else if (m_place == Place::BeforeList && m_recent == kListOpening) {
        m_place = Place::InList;
    }
}

std::size_t TraceSplitter::useEvent(std::string_view text) {
    const ParsedEvent parsed = parseTraceEvent(text);
    if (!parsed.event) {
        return parsed.length == text.size() && !m_hasEnded ? 0 : useDamage(text, parsed.length);
    }
    if (!parsed.event->lacksNothing()) { // a stray quote may have ended it early
        const std::size_t next = text.find_first_not_of(kBetweenEvents, parsed.length);
        if (next == kNowhere && !m_hasEnded) {
            return 0;
        }
        if (next != kNowhere && text[next] != '{' && text[next] != ']') {
            return useDamage(text, parsed.length);
        }
    }
    m_isWanted = m_take(*parsed.event);
    return parsed.length;
}

std::size_t TraceSplitter::useDamage(std::string_view text, std::size_t faultEnd) {
    std::size_t end = findNextEvent(text, faultEnd, m_hasEnded);
    end = end == kNowhere && m_hasEnded ? findEndOfList(text) : end;
    if (end == kNowhere) {
        return 0;
    }
    if (const std::optional<TraceEvent> event =
            mendTraceEvent(text.substr(0, text.find_last_not_of(kBetweenEvents, end - 1) + 1))) {
        m_isWanted = m_take(*event);
    } else {
        ++m_brokenEvents;
    }
    return end;
}

void TraceSplitter::failAt(qint64 offset) {
    m_error = Tr::tr("it is not JSON at offset %1").arg(offset);
    m_isWanted = false;
}

} // namespace stepwatch
