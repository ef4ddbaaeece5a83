#include "models/formats/trace_events.h"

#include <QCoreApplication>

#include <nlohmann/json.hpp>

namespace stepwatch {

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(TraceEvents)
};

constexpr std::size_t kLongestEvent = std::size_t{16} << 20U;
constexpr std::size_t kMostSurroundings = std::size_t{1} << 20U;
constexpr std::size_t kMostArguments = 1000;

class EventReader : public nlohmann::json::json_sax_t {
public:
    explicit EventReader(TraceEvent& event) : m_event(event) {}

    bool null() override { return take("null"); }
    bool boolean(bool value) override { return take(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override {
        return takeNumber(static_cast<double>(value), std::to_string(value));
    }
    bool number_unsigned(number_unsigned_t value) override {
        return takeNumber(static_cast<double>(value), std::to_string(value));
    }
    bool number_float(number_float_t value, const string_t& spelling) override {
        // The parser puts the locale's decimal mark into the spelling.
        std::string plain = spelling;
        std::ranges::replace(plain, ',', '.');
        return takeNumber(value, plain);
    }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return ++m_depth > 0; }
    bool end_object() override { return --m_depth >= 0; }
    bool start_array(std::size_t /*size*/) override { return ++m_depth > 0; }
    bool end_array() override { return --m_depth >= 0; }
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        return false;
    }

    bool string(string_t& value) override {
        const bool isTime = m_depth == 1 && (m_key == "ts" || m_key == "dur"); // some writers quote them
        return isTime ? takeNumber(QByteArray::fromStdString(value).toDouble(), value) : take(value);
    }

    bool key(string_t& name) override {
        if (m_depth == 1) {
            m_key = name;
        } else if (m_depth == 2 && isInArguments()) {
            m_event.arguments.append("\n").append(name).append(":");
        }
        return true;
    }

private:
    bool isInArguments() const { return m_key == "args" && m_event.arguments.size() < kMostArguments; }

    bool takeNumber(double value, const std::string& spelling) {
        if (m_depth == 1 && m_key == "ts") {
            m_event.time = value;
        } else if (m_depth == 1 && m_key == "dur") {
            m_event.duration = value;
        }
        return take(spelling);
    }

    bool take(std::string_view text) {
        if (m_depth > 1) {
            if (isInArguments()) {
                m_event.arguments.append(" ").append(text.substr(0, kMostArguments));
            }
        } else if (m_key == "ph") {
            m_event.phase = text.empty() ? '\0' : text.front();
        } else if (m_key == "name" || m_key == "pid" || m_key == "tid") {
            (m_key == "name" ? m_event.name : m_key == "pid" ? m_event.process : m_event.thread) = text;
        }
        return true;
    }

    TraceEvent& m_event;
    std::string m_key;
    int m_depth = 0;
};

} // namespace

bool TraceEventSplitter::feed(std::string_view text) {
    std::size_t eventStart = 0;
    for (std::size_t index = 0; index < text.size(); ++index, ++m_offset) {
        const char letter = text[index];
        const bool wasInEvent = isInEvent();
        if (!wasInEvent && !passOutsideEvent(letter)) {
            return false;
        }
        if (m_isInString) {
            m_isInString = letter != '"' || m_isEscaped;
            m_isEscaped = letter == '\\' && !m_isEscaped;
        } else if (letter == '"') {
            m_isInString = true;
        } else if (letter == '{' || letter == '[') {
            ++m_depth;
            eventStart = wasInEvent ? eventStart : index;
        } else if (letter == '}' || letter == ']') {
            --m_depth;
            m_isInList = m_isInList && m_depth >= m_eventDepth;
            if (wasInEvent && !isInEvent()) {
                const std::string_view end = text.substr(eventStart, index + 1 - eventStart);
                if (!m_take(m_event.empty() ? end : m_event.append(end))) {
                    return false;
                }
                m_event.clear();
            }
        }
    }
    if (isInEvent() && m_event.append(text.substr(eventStart)).size() > kLongestEvent) {
        m_error = Text::tr("one event is longer than the limit of 16 MB");
    }
    return m_error.isEmpty();
}

bool TraceEventSplitter::passOutsideEvent(char letter) {
    const bool isBlank = letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t' ||
                         (m_offset < 3 && static_cast<unsigned char>(letter) >= 0xbb);
    const bool isAllowed = m_isInList ? letter == '{' || letter == ',' || letter == ']'
                                      : m_depth > 0 || letter == '{' || letter == '[';
    const bool isPastEnd = hasEvents() && m_depth <= 0;
    if (!isBlank && !isAllowed && !isPastEnd) {
        m_error = Text::tr("it is not JSON at offset %1").arg(m_offset);
        return false;
    }
    if (m_isInList) {
        return true;
    }
    if (m_surroundings.size() < kMostSurroundings) {
        m_surroundings += letter;
    }
    if (m_isInString) {
        m_lastKey.append(letter != '"' && m_lastKey.size() < 16 ? 1 : 0, letter);
    } else if (letter == '"') {
        m_lastKey.clear();
    } else if (letter == '[' && !hasEvents() &&
               (m_depth == 0 || (m_depth == 1 && m_lastKey == "traceEvents"))) {
        m_eventDepth = m_depth + 1;
        m_isInList = true;
    }
    return true;
}

std::string_view TraceEvent::argument(std::string_view key) const {
    const std::string start = '\n' + std::string(key) + ": ";
    const std::size_t at = arguments.find(start);
    const std::string_view rest =
        at == std::string::npos ? std::string_view() : std::string_view(arguments).substr(at + start.size());
    return rest.substr(0, rest.find('\n'));
}

bool parseTraceEvent(std::string_view text, TraceEvent& event) {
    event = {};
    if (EventReader reader(event); nlohmann::json::sax_parse(text, &reader)) {
        return true;
    }
    // PyTorch writes control characters and bytes of any encoding into its strings.
    std::string cleaned = QString::fromUtf8(text).toStdString();
    std::ranges::replace_if(
        cleaned, [](char letter) { return static_cast<unsigned char>(letter) < ' '; }, ' ');
    event = {};
    EventReader reader(event);
    return nlohmann::json::sax_parse(cleaned, &reader);
}

} // namespace stepwatch
