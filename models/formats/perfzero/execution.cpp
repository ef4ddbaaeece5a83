#include "models/formats/perfzero/execution.h"

#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/formats/text/table_cells.h"
#include "models/sources/source.h"
#include "models/text/config_file.h"
#include "models/text/secrets.h"

#include <QRegularExpression>

#include <cmath>
#include <map>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

constexpr qint64 kMostLogBytes = qint64{64} << 10;
constexpr qint64 kMostSummaryBytes = qint64{16} << 20;

/// NaN and the infinities are strings.
std::optional<double> numberOf(const Json& value) {
    return value.isNumber() || value.isString() ? plainNumber(value.text()) : std::nullopt;
}

std::optional<double> unlessZero(const Json& value) {
    return numberOf(value) > 0 ? numberOf(value) : std::nullopt;
}

Result<> takeSummary(Execution& execution, const Json& summary, const QString& path) {
    const Json& result = summary[u"benchmark_result"_s];
    if (!result[u"succeeded"_s].isBoolean()) {
        return failure(Tr::tr("%1 does not say whether the benchmark succeeded.").arg(path));
    }
    execution.hasSummary = true;
    execution.method = result[u"name"_s].text();
    const std::optional<double> trial = numberOf(result[u"trial_id"_s]);
    execution.trial = trial > 0 && trial < 1e9 ? std::optional(static_cast<qint64>(*trial)) : std::nullopt;
    execution.hasSucceeded = result[u"succeeded"_s] == Json::boolean(true);
    execution.hasException = summary[u"benchmark_info"_s][u"has_exception"_s] == Json::boolean(true);
    execution.wallTime = numberOf(result[u"wall_time"_s]);
    for (const Json& metric : result[u"metrics"_s].items()) {
        execution.metrics.push_back({metric[u"name"_s].text(),
                                     numberOf(metric[u"value"_s]).value_or(std::nan("")),
                                     numberOf(metric[u"min_value"_s]), numberOf(metric[u"max_value"_s])});
    }
    execution.peakBytes = unlessZero(summary[u"process_info"_s][u"max_rss"_s]);
    execution.peakCpuPercent =
        execution.peakBytes ? numberOf(summary[u"process_info"_s][u"max_cpu_percent"_s]) : std::nullopt;
    return {};
}

} // namespace

std::vector<Execution> readExecutions(const Source& source, const RunData& data) {
    const std::vector<Document> logs = data.documentsOf(Document::Kind::BenchmarkLog);
    const std::vector<Document> summaries = data.documentsOf(Document::Kind::BenchmarkSummary);
    std::vector<ByteRange> ranges;
    ranges.reserve(logs.size() + summaries.size());
    for (const Document& log : logs) { // the method is named at the start
        ranges.push_back({log.path, 0, std::min<qint64>(log.size, 4096)});
    }
    for (const Document& summary : summaries) {
        ranges.push_back({summary.path, 0, std::min(summary.size, kMostSummaryBytes)});
    }
    const std::vector<Result<QByteArray>> contents = source.read(ranges);
    auto content = contents.begin();

    std::map<std::pair<QString, QString>, Execution> byId;
    const auto executionOf = [&byId](const Document& document) -> Execution& {
        const QString folder = paths::parent(document.path);
        return byId.try_emplace({paths::name(folder), folder}, Execution{paths::name(folder), folder})
            .first->second;
    };
    for (const Document& log : logs) {
        static const QRegularExpression started(uR"(Starting benchmark execution: (\S+))"_s);
        Execution& execution = executionOf(log);
        execution.method = started.match(QString::fromUtf8(content++->value_or(QByteArray()))).captured(1);
        execution.log = log;
    }
    for (const Document& summary : summaries) {
        Execution& execution = executionOf(summary);
        const Result<> taken =
            content++->and_then([&](const QByteArray& bytes) { return parseJson(bytes, summary.path); })
                .and_then([&](const Json& json) { return takeSummary(execution, json, summary.path); });
        execution.problem = errorMessage(taken);
    }
    std::vector<Execution> executions;
    executions.reserve(byId.size());
    for (auto& [id, execution] : byId) {
        executions.push_back(std::move(execution));
    }
    return executions;
}

QString readExecutionLog(const Source& source, const Document& log) {
    const qint64 length = std::min(log.size, kMostLogBytes);
    const Result<QByteArray> end = source.readOne({log.path, log.size - length, length});
    return end ? secrets::maskedText(QString::fromUtf8(*end)) : end.error().message;
}

} // namespace stepwatch
