#include "models/compare/table_content.h"

#include "models/base/natural_order.h"
#include "models/base/tr.h"
#include "models/compare/group_rows.h"
#include "models/compare/hparam_order.h"
#include "models/launch/status_words.h"
#include "models/runs/hparams.h"
#include "models/runs/run_duration.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using ColumnKind = RunColumn::Kind;

constexpr QLatin1StringView kHparamPrefix("hparam:");

RunColumn fixedColumn(ColumnKind kind, const QString& id, const char* title) {
    return {kind, id, Tr::tr(title), QString::fromLatin1(title)};
}

QString columnIdOf(const MetricColumn& metric) {
    return std::array{u"last:"_s, u"min:"_s, u"max:"_s}.at(static_cast<std::size_t>(metric.statistic)) +
           metric.name;
}

RunColumn stepColumnOf(const RunColumn& metric) {
    return {ColumnKind::BestStep, u"step:"_s + metric.id, Tr::tr("at step"),
            u"step of "_s + metric.englishTitle, metric.metric};
}

/// Of the names with such a word: the script's before the hook's, then what most runs have, then what is held
/// out from training, then the shortest.
QString bestNameWith(const QString& word, const TagList& tags, std::size_t runCount) {
    static const QRegularExpression heldOut(u"val|test"_s, QRegularExpression::CaseInsensitiveOption);
    QString best;
    std::tuple<bool, int, std::size_t, bool, qsizetype> bestRank;
    const QRegularExpression pattern(word, QRegularExpression::CaseInsensitiveOption);
    for (const QString& name : tags.seriesNames().filter(pattern).mid(0, 200)) {
        const ListedTag* listed = tags.find(name);
        if (listed == nullptr || listed->group == ListedTag::Group::Detail) {
            continue;
        }
        constexpr std::size_t kMostRunsAsked = 500;
        std::size_t count = 0;
        for (std::size_t run = 0; run < runCount; run += 1 + runCount / kMostRunsAsked) {
            count += scalarsNamed(tags.series().of(run), name).size() == 1 ? 1 : 0;
        }
        if (const auto rank = std::tuple(count > 0, -static_cast<int>(listed->group), count,
                                         name.contains(heldOut), -name.size());
            best.isEmpty() || rank > bestRank) {
            best = name;
            bestRank = rank;
        }
    }
    return best;
}

/// What the rows have in one column.
struct ColumnSurvey {
    QVariant first;
    std::size_t count = 0;
    bool varies = false;

    void add(const QVariant& value) {
        if (count++ == 0) {
            first = value;
        }
        varies = varies || (value != first && spellHparam(value) != spellHparam(first));
    }
};

/// Numbers, then text, then NaN, then nothing, whichever way the sort goes.
int rankOf(const QVariant& value) {
    return value.typeId() == QMetaType::Double ? (std::isnan(value.toDouble()) ? 2 : 0)
           : value.isValid()                   ? 1
                                               : 3;
}

std::vector<RunColumn> columnsFor(const std::vector<RunRow>& rows, const TagList& tags,
                                  const QList<MetricColumn>& metrics, const TableSettings& settings) {
    std::vector<RunColumn> columns{
        fixedColumn(ColumnKind::Name, u"name"_s, QT_TRANSLATE_NOOP("Stepwatch", "Run")),
        fixedColumn(ColumnKind::Count, u"count"_s, QT_TRANSLATE_NOOP("Stepwatch", "Runs")),
        fixedColumn(ColumnKind::State, u"state"_s, QT_TRANSLATE_NOOP("Stepwatch", "State"))};
    for (const MetricColumn& metric : metrics) {
        const RunColumn column = RunColumn::of(metric, tags.titleOf(metric.name));
        columns.insert(columns.end(), {column, stepColumnOf(column)});
    }
    QHash<QString, ColumnSurvey> surveys;
    for (const RunRow& row : rows) {
        for (const auto& [id, value] : row.values.asKeyValueRange()) {
            surveys[id].add(value);
        }
    }
    std::vector<SurveyedHparam> hparams;
    for (const auto& [id, survey] : std::as_const(surveys).asKeyValueRange()) {
        if (id.startsWith(kHparamPrefix)) {
            const QString name = id.sliced(kHparamPrefix.size());
            const bool isDefault = !survey.varies && std::ranges::any_of(rows, [&](const RunRow& row) {
                return row.listed->run.data->defaultHparams.contains(name);
            });
            hparams.push_back({name, survey.varies, survey.count == rows.size(), isDefault});
        }
    }
    const HparamOrder order = orderHparams(std::move(hparams));
    const auto addHparams = [&columns](const QStringList& names) {
        for (const QString& name : names) {
            columns.push_back({ColumnKind::Hparam, kHparamPrefix + name, name, name});
        }
    };
    addHparams(order.leading);
    columns.insert(
        columns.end(),
        {fixedColumn(ColumnKind::Duration, u"duration"_s, QT_TRANSLATE_NOOP("Stepwatch", "Duration")),
         fixedColumn(ColumnKind::LastPoint, u"last_point"_s, QT_TRANSLATE_NOOP("Stepwatch", "Last point")),
         fixedColumn(ColumnKind::Note, u"note"_s, QT_TRANSLATE_NOOP("Stepwatch", "Note")),
         fixedColumn(ColumnKind::Tags, u"tags"_s, QT_TRANSLATE_NOOP("Stepwatch", "Tags")),
         fixedColumn(ColumnKind::Project, u"project"_s, QT_TRANSLATE_NOOP("Stepwatch", "Project"))});
    addHparams(order.trailing);

    for (RunColumn& column : columns) {
        const ColumnSurvey survey = surveys.value(column.id);
        column.varies = survey.varies || (survey.count > 0 && survey.count < rows.size());
    }
    std::erase_if(columns, [&](const RunColumn& column) {
        const bool isAlways = column.kind == ColumnKind::Name || column.kind == ColumnKind::Metric;
        const bool isOnlyIfItVaries =
            column.kind == ColumnKind::Project ||
            (settings.onlyDiffering && rows.size() > 1 && column.kind != ColumnKind::Count);
        return !isAlways && (!surveys.contains(column.id) || settings.hiddenColumns.contains(column.id) ||
                             (isOnlyIfItVaries && !column.varies));
    });
    return columns;
}

bool sortsAbove(const QVariant& upper, const QVariant& lower, const TableSettings& settings) {
    if (rankOf(upper) != rankOf(lower) || rankOf(upper) > 1) {
        return rankOf(upper) < rankOf(lower);
    }
    const QVariant& first = settings.sortsDescending ? lower : upper;
    const QVariant& second = settings.sortsDescending ? upper : lower;
    return rankOf(first) == 0 ? first.toDouble() < second.toDouble()
                              : naturallyBefore(first.toString(), second.toString());
}

void sortRows(std::vector<RunRow>& rows, const TableSettings& settings) {
    // Rows are costly to move.
    std::vector<std::pair<QVariant, RunRow*>> keys;
    keys.reserve(rows.size());
    for (RunRow& row : rows) {
        keys.emplace_back(row.values.value(settings.sortColumn), &row);
    }
    std::ranges::stable_sort(keys, [&settings](const auto& upper, const auto& lower) {
        return sortsAbove(upper.first, lower.first, settings);
    });
    std::vector<RunRow> sorted;
    sorted.reserve(rows.size());
    for (const auto& [key, row] : keys) {
        sorted.push_back(std::move(*row));
    }
    rows = std::move(sorted);
}

void surveyNumbers(TableContent& table, const RunColumn& column) {
    std::vector<double> values;
    std::vector<double> deviations;
    for (const RunRow& row : table.rows) {
        if (const QVariant value = row.values.value(column.id);
            value.typeId() == QMetaType::Double && !std::isnan(value.toDouble())) {
            values.push_back(value.toDouble());
            deviations.push_back(row.isGroup() ? row.spreads.value(column.id).deviation : 0);
        }
    }
    if (column.kind == ColumnKind::Hparam) {
        table.digits.insert(column.id, ColumnDigits::ofSettings(values));
        return;
    }
    table.digits.insert(column.id, ColumnDigits::ofResults(values, deviations));
    if (column.metric.statistic != Statistic::Last && table.rows.size() > 1 && !values.empty()) {
        table.best.insert(column.id, column.metric.statistic == Statistic::Lowest ? std::ranges::min(values)
                                                                                  : std::ranges::max(values));
    }
}

} // namespace

RunColumn RunColumn::of(const MetricColumn& metric, const QString& shownName) {
    const auto index = static_cast<int>(metric.statistic);
    const char* title =
        QList<const char*>{QT_TRANSLATE_NOOP("Stepwatch", "last %1"),
                           QT_TRANSLATE_NOOP("Stepwatch", "min %1"), QT_TRANSLATE_NOOP("Stepwatch", "max %1")}
            .at(index);
    return {Kind::Metric, columnIdOf(metric),
            Tr::tr(title).arg(shownName.isEmpty() ? metric.name : shownName),
            QString::fromLatin1(title).arg(metric.name), metric};
}

RunRow RunRow::of(const ListedRun& listed, std::size_t run, const TagList& tags,
                  const QList<MetricColumn>& metrics) {
    QVariantMap values{{u"name"_s, listed.name}};
    if (listed.run.launched) {
        values.insert(u"state"_s, describeInEnglish(listed.run.launched->status));
    }
    for (const auto& [id, seconds] :
         {std::pair(u"duration"_s, durationOf(listed.run)), {u"last_point"_s, listed.lastActivity()}}) {
        if (seconds) {
            values.insert(id, *seconds);
        }
    }
    for (const auto& [id, text] : {std::pair(u"note"_s, listed.choice.note),
                                   {u"tags"_s, listed.tags().join(u", "_s)},
                                   {u"project"_s, listed.project()}}) {
        if (!text.isEmpty()) {
            values.insert(id, text);
        }
    }
    for (const MetricColumn& metric : metrics) {
        if (const SeriesPtr series = leadingSeriesAmong(tags.series().named(run, metric.name))) {
            const QString id = columnIdOf(metric);
            const std::optional<Point> extreme =
                metric.statistic == Statistic::Last ? std::nullopt : extremeOf(*series, metric.statistic);
            values.insert(id, extreme ? extreme->value : statisticOf(*series, metric.statistic));
            if (extreme) {
                values.insert(u"step:"_s + id, static_cast<double>(extreme->step));
            }
        }
    }
    const QVariantMap hparams = hparamsOf(listed.run);
    for (const auto& [name, value] : hparams.asKeyValueRange()) {
        values.insert(kHparamPrefix + name, value.isValid() ? value : spellHparam(value));
    }
    return {listed.run.id, listed, values};
}

TableContent TableContent::of(std::vector<RunRow> rows, const std::vector<ListedRun>& runs,
                              const TagList& tags, const QList<MetricColumn>& metrics,
                              const TableSettings& settings, const Grouping& grouping) {
    TableContent table{.rows =
                           groupedRows(std::move(rows), runs,
                                       groupRuns(runs, grouping).value_or(std::vector<RunGroup>()), metrics)};
    sortRows(table.rows, settings);
    table.columns = columnsFor(table.rows, tags, metrics, settings);
    for (const RunColumn& column : table.columns) {
        if (column.kind == ColumnKind::Metric || column.kind == ColumnKind::Hparam) {
            surveyNumbers(table, column);
        }
    }
    return table;
}

std::optional<std::size_t> TableContent::renewRow(std::size_t index, RunRow row,
                                                  const TableSettings& settings) {
    const QVariantMap& before = rows[index].values;
    std::vector<const RunColumn*> changed;
    for (const auto& [id, value] : std::as_const(row.values).asKeyValueRange()) {
        if (before.contains(id) && spellHparam(value) == spellHparam(before[id])) {
            continue;
        }
        const auto column = std::ranges::find(columns, id, &RunColumn::id);
        if (!before.contains(id) ||
            (column == columns.end() ? !settings.hiddenColumns.contains(id)
                                     : !column->varies || column->kind == ColumnKind::Hparam)) {
            return std::nullopt;
        }
        if (column != columns.end() && column->kind == ColumnKind::Metric) {
            changed.push_back(&*column);
        }
    }
    if (row.values.size() != before.size()) {
        return std::nullopt;
    }
    rows[index] = std::move(row);
    for (const RunColumn* column : changed) {
        surveyNumbers(*this, *column);
    }
    const auto isAbove = [&](std::size_t upper, std::size_t lower) {
        return sortsAbove(rows[upper].values.value(settings.sortColumn),
                          rows[lower].values.value(settings.sortColumn), settings);
    };
    std::size_t place = index;
    while (place > 0 && isAbove(index, place - 1)) {
        --place;
    }
    while (place >= index && place + 1 < rows.size() && isAbove(place + 1, index)) {
        ++place;
    }
    return place;
}

bool TableContent::isBest(const RunRow& row, const RunColumn& column) const {
    return best.contains(column.id) && row.values.value(column.id) == QVariant(best[column.id]);
}

QList<MetricColumn> suggestMetrics(const TagList& tags, std::size_t runCount) {
    QList<MetricColumn> metrics{{bestNameWith(u"loss"_s, tags, runCount), Statistic::Lowest},
                                {bestNameWith(u"(?<![a-z])acc"_s, tags, runCount), Statistic::Highest}};
    const auto isMissing = [](const MetricColumn& metric) { return metric.name.isEmpty(); };
    if (std::ranges::all_of(metrics, isMissing)) {
        metrics = {{bestNameWith({}, tags, runCount)}};
    }
    metrics.removeIf(isMissing);
    return metrics;
}

} // namespace stepwatch
