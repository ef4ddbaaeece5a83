#include "models/formats/text/sacred_metrics.h"

#include "models/formats/text/json_row.h"
#include "models/formats/text/table_cells.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr qint64 kLargestSacredFile = 100'000'000;

/// Sacred's times are in UTC, and do not say so.
double sacredTime(const QString& text) {
    const QDateTime time = QDateTime::fromString(text + u'Z', Qt::ISODateWithMs);
    return time.isValid() ? static_cast<double>(time.toMSecsSinceEpoch()) / 1000
                          : std::numeric_limits<double>::quiet_NaN();
}

/// A NumPy number is stored as an object with its `value`.
std::optional<double> sacredNumber(const QJsonValue& stored) {
    const QJsonValue value = stored.isObject() ? stored[u"value"] : stored;
    return value.isDouble() ? value.toDouble() : plainNumber(value.toString());
}

} // namespace

std::optional<bool> SacredMetrics::beginsWith(std::string_view bytes) {
    constexpr std::size_t kLongestStart = 1024;
    static const QRegularExpression start(
        uR"re(\A\W{0,3}?\s*\{\s*"[^"]*"\s*:\s*\{\s*"(steps|timestamps|values)"\s*:\s*\[)re"_s);
    const std::string_view first = bytes.substr(0, kLongestStart);
    const QRegularExpressionMatch match =
        start.match(QString::fromUtf8(first), 0, QRegularExpression::PartialPreferCompleteMatch);
    const bool isOpen = bytes.empty() || (match.hasPartialMatch() && bytes.size() < kLongestStart);
    return isOpen ? std::nullopt : std::optional(match.hasMatch());
}

Result<> SacredMetrics::add(std::string_view bytes) {
    m_size += std::ssize(bytes);
    if (m_size > kLargestSacredFile) {
        m_text = {};
        return failure(tr("the file is larger than the limit of %1 MB").arg(kLargestSacredFile / 1'000'000));
    }
    m_text.append(bytes);
    // Only the whole file ends with a list and two braces.
    if (!QByteArray::fromStdString(m_text.substr(m_text.size() - std::min<std::size_t>(m_text.size(), 64)))
             .simplified()
             .replace(' ', "")
             .endsWith("]}}")) {
        return {};
    }
    const QJsonDocument document =
        QJsonDocument::fromJson(QByteArray::fromStdString(withWordsQuoted(std::exchange(m_text, {}))));
    if (!document.isObject()) {
        return failure(tr("the file is not a JSON object"));
    }
    const QJsonObject metrics = document.object();
    for (auto metric = metrics.constBegin(); metric != metrics.constEnd(); ++metric) {
        const QJsonObject lists = metric->toObject();
        const QJsonArray steps = lists[u"steps"].toArray();
        const QJsonArray values = lists[u"values"].toArray();
        const QJsonArray times = lists[u"timestamps"].toArray();
        for (qsizetype index = 0; index < std::min(steps.size(), values.size()); ++index) {
            const std::optional<double> count = sacredNumber(steps[index]);
            const std::optional<qint64> step = count ? toStep(*count) : std::nullopt;
            if (const std::optional<double> value = sacredNumber(values[index]); value && step) {
                m_sink.add({*step,
                            {{metric.key(), *value}},
                            sacredTime(index < times.size() ? times[index].toString() : QString())});
            }
        }
    }
    return {};
}

} // namespace stepwatch
