#include "models/compare/group_rows.h"

#include "models/base/natural_order.h"
#include "models/runs/hparams.h"

#include <algorithm>
#include <cmath>
#include <numeric>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// As in a chart, a run is left out where it is not finite.
std::pair<double, RunRow::Spread> meanOf(const QVariantList& values) {
    std::vector<double> finite;
    for (const QVariant& value : values) {
        if (std::isfinite(value.toDouble())) {
            finite.push_back(value.toDouble());
        }
    }
    constexpr double kNan = std::numeric_limits<double>::quiet_NaN();
    const auto count = static_cast<int>(finite.size());
    const double mean = count > 0 ? std::reduce(finite.begin(), finite.end()) / count : kNan;
    double squares = 0;
    for (const double value : finite) {
        squares += (value - mean) * (value - mean);
    }
    return {mean, {count > 1 ? std::sqrt(squares / (count - 1)) : kNan, count}};
}

/// The one that all have, or else a list.
QVariant summaryOf(const QVariantList& values) {
    constexpr qsizetype kMostListed = 5;
    QStringList texts;
    std::ranges::transform(values, std::back_inserter(texts), spellHparam);
    texts.removeDuplicates();
    std::ranges::sort(texts, naturallyBefore);
    return texts.size() == 1 ? values.front()
                             : texts.mid(0, kMostListed).join(u", "_s) +
                                   (texts.size() > kMostListed ? u", …"_s : QString());
}

RunRow rowOfGroup(const RunGroup& group, const std::vector<RunRow>& rows, const QSet<QString>& metricIds) {
    RunRow row{u'\n' + group.name, rows[group.members.front()].listed};
    QHash<QString, QVariantList> gathered;
    for (const std::size_t member : group.members) {
        row.memberIds << rows[member].id;
        for (const auto& [id, value] : rows[member].values.asKeyValueRange()) {
            gathered[id] << value;
        }
    }
    for (const auto& [id, values] : std::as_const(gathered).asKeyValueRange()) {
        if (metricIds.contains(id)) {
            std::tie(row.values[id], row.spreads[id]) = meanOf(values);
        } else if (id == "duration"_L1) {
            row.values[id] = meanOf(values).first;
        } else if (id == "last_point"_L1) {
            row.values[id] =
                std::ranges::max(values, {}, [](const QVariant& time) { return time.toDouble(); });
        } else if (!id.startsWith("step:"_L1)) {
            const auto count = static_cast<qsizetype>(group.members.size());
            // What only some have must not seem true of all.
            row.values[id] = values.size() == count
                                 ? summaryOf(values)
                                 : QVariant(u"%1 (n = %2)"_s.arg(spellHparam(summaryOf(values)),
                                                                 QString::number(values.size())));
        }
    }
    row.values[u"name"_s] = row.listed.edit().name = group.name;
    return row;
}

} // namespace

std::vector<RunRow> groupedRows(std::vector<RunRow> rows, const std::vector<ListedRun>& runs,
                                const std::vector<RunGroup>& groups, const QList<MetricColumn>& metrics) {
    if (std::ranges::none_of(groups, &RunGroup::isMean)) {
        return rows;
    }
    QSet<QString> metricIds;
    for (const MetricColumn& metric : metrics) {
        metricIds.insert(RunColumn::of(metric).id);
    }
    const std::vector<RunChoice> colors = colorsOfGroups(groups, runs);
    std::vector<RunRow> grouped;
    for (const RunGroup& group : groups) {
        RunRow row = group.isMean ? rowOfGroup(group, rows, metricIds) : rows[group.members.front()];
        row.values.insert(u"count"_s, static_cast<double>(group.members.size()));
        row.listed.edit().choice = colors[grouped.size()];
        grouped.push_back(std::move(row));
    }
    return grouped;
}

} // namespace stepwatch
