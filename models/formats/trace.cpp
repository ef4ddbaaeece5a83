#include "models/formats/trace.h"

#include "models/base/paths.h"
#include "models/formats/documents.h"
#include "models/formats/trace_events.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <cmath>
#include <map>
#include <unordered_map>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Trace)
};

constexpr std::size_t kMostArgumentBytes = std::size_t{128} << 20U;
/// A time beyond this counts from 1970.
constexpr double kEarliestUnixUs = 1e14;
constexpr double kLatestUs = 1e18;

class TraceBuilder {
public:
    TraceBuilder(Trace& trace, std::size_t mostSpans) : m_trace(trace), m_mostSpans(mostSpans) {}

    qint64 brokenEvents = 0;

    bool isFull() const { return m_trace.spans.size() >= m_mostSpans; }

    bool add(std::string_view text) {
        if (!parseTraceEvent(text, m_event)) {
            ++brokenEvents;
        } else if (m_event.phase == 'M') {
            addMetadata();
        } else if (m_event.time && std::abs(*m_event.time) < kLatestUs &&
                   std::abs(m_event.duration) < kLatestUs) {
            addTimed();
        }
        return !isFull();
    }

    void nameLanes() {
        for (const auto& [key, index] : m_lanes) {
            const auto nameOf = [](const auto& names, const auto& id, const std::string& fallback) {
                return QString::fromStdString(names.contains(id) ? names.at(id) : fallback);
            };
            m_trace.lanes[index] = {nameOf(m_processNames, key.first, key.first),
                                    nameOf(m_threadNames, key, key.second)};
        }
    }

private:
    using LaneKey = std::pair<std::string, std::string>;

    void addMetadata() {
        if (const std::string_view start = m_event.argument("start_time_since_epoch_in_micros");
            !start.empty()) {
            m_trace.originUs = QByteArrayView(start).toDouble();
        } else if (m_event.name == "process_name" && !m_event.argument("name").empty()) {
            m_processNames[m_event.process] = m_event.argument("name");
        } else if (m_event.name == "thread_name") {
            m_threadNames[{m_event.process, m_event.thread}] = m_event.argument("name");
        }
    }

    void addTimed() {
        if (m_event.phase == 'X') {
            m_trace.spans.push_back(spanOfEvent());
        } else if (m_event.phase == 'B' && m_openCount < m_mostSpans) {
            m_open[{m_event.process, m_event.thread}].push_back(spanOfEvent());
            ++m_openCount;
        } else if (const auto open = m_open.find({m_event.process, m_event.thread});
                   m_event.phase == 'E' && open != m_open.end() && !open->second.empty()) {
            Trace::Span& span = m_trace.spans.emplace_back(open->second.back());
            span.duration = std::max(*m_event.time - span.start, 0.0);
            open->second.pop_back();
            --m_openCount;
        }
    }

    Trace::Span spanOfEvent() {
        const auto [name, isNewName] = m_names.try_emplace(m_event.name, m_names.size());
        if (isNewName) {
            m_trace.names << QString::fromStdString(m_event.name);
        }
        const quint32 lane =
            m_lanes.try_emplace({m_event.process, m_event.thread}, m_lanes.size()).first->second;
        m_trace.lanes.resize(m_lanes.size());
        quint32 argumentsAt = 0;
        if (!m_event.arguments.empty() && m_trace.arguments.size() < kMostArgumentBytes) {
            argumentsAt = static_cast<quint32>(m_trace.arguments.size());
            m_trace.arguments.append(m_event.arguments) += '\0';
        }
        return {*m_event.time, std::max(m_event.duration, 0.0), name->second, lane, argumentsAt};
    }

    Trace& m_trace;
    std::size_t m_mostSpans;
    TraceEvent m_event;
    std::unordered_map<std::string, quint32> m_names;
    std::map<LaneKey, quint32> m_lanes;
    std::map<std::string, std::string> m_processNames;
    std::map<LaneKey, std::string> m_threadNames;
    std::map<LaneKey, std::vector<Trace::Span>> m_open;
    std::size_t m_openCount = 0;
};

std::optional<double> originOf(const Trace& trace, const std::string& surroundings, const Source& source) {
    static const QRegularExpression base(uR"re("baseTimeNanoseconds"\s*:\s*(\d{1,20}))re"_s);
    if (const QRegularExpressionMatch match = base.match(QString::fromStdString(surroundings));
        match.hasMatch()) {
        return match.captured(1).toDouble() / 1000;
    }
    if (!trace.spans.empty() && trace.spans.front().start > kEarliestUnixUs) {
        return 0;
    }
    // For TensorFlow, smdebug names an empty file after the time.
    static const QRegularExpression note(uR"(_(\d{16})_\d{16}\.metadata\z)"_s);
    if (const qsizetype at = trace.document.path.lastIndexOf("/plugins/profile/"_L1); at > 0) {
        for (const Entry& entry : source.listOne(trace.document.path.first(at)).value_or(Listing())) {
            if (const QRegularExpressionMatch match = note.match(entry.name); match.hasMatch()) {
                return match.captured(1).toDouble();
            }
        }
    }
    return std::nullopt;
}

} // namespace

Trace readTrace(const Source& source, const Document& document, const std::stop_token& stop,
                std::size_t mostSpans, std::atomic<qint64>* bytesRead) {
    Trace trace{document};
    TraceBuilder builder(trace, mostSpans);
    TraceEventSplitter splitter([&builder](std::string_view event) { return builder.add(event); });
    const Result<> read = streamDocument(
        source, document, stop,
        [&splitter](std::string_view text) {
            return splitter.feed(text) && splitter.offset() <= Trace::kMostBytes;
        },
        bytesRead);
    builder.nameLanes();
    if (!trace.originUs || !(std::abs(*trace.originUs) < kLatestUs)) {
        trace.originUs = originOf(trace, splitter.surroundings(), source);
    }
    const bool isBeingWritten = document.path.endsWith(".tmp"_L1);
    const QString cause =
        !read                         ? read.error()
        : !splitter.error().isEmpty() ? splitter.error()
        : builder.isFull()            ? Text::tr("it has more spans than the limit of %1").arg(mostSpans)
        : splitter.offset() > Trace::kMostBytes ? Text::tr("it is larger than the limit of 4 GB")
        : isBeingWritten                        ? QString()
        : document.size == 0                    ? Text::tr("it is empty")
        : !splitter.hasEvents()                 ? Text::tr("it has no list of events")
        : !splitter.isWhole()      ? Text::tr("it is cut off at offset %1").arg(splitter.offset())
        : builder.brokenEvents > 0 ? Text::tr("%1 of its events are not JSON").arg(builder.brokenEvents)
                                   : QString();
    if (!cause.isEmpty()) {
        trace.problem = (trace.spans.empty() ? Text::tr("The trace %1 cannot be read: %2.")
                                             : Text::tr("Only part of the trace %1 is shown: %2."))
                            .arg(document.path, cause);
    }
    return trace;
}

} // namespace stepwatch
