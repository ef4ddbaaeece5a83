#include "models/compare/run_table_model.h"

#include "models/base/natural_order.h"
#include "models/compare/hparam_order.h"
#include "models/compare/hparams.h"
#include "models/compare/statistic.h"
#include "models/launch/status_words.h"
#include "models/runs/run_duration.h"
#include "models/store/series_names.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <functional>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using Column = RunTableModel::Column;
using Kind = Column::Kind;

constexpr QLatin1StringView kHparamPrefix("hparam:");

Column fixedColumn(Kind kind, const QString& id, const char* title) {
    return {kind, id, RunTableModel::tr(title), QString::fromLatin1(title)};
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
        std::size_t count = 0;
        for (std::size_t run = 0; run < runCount; ++run) {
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

/// Of several, the first that was logged rather than printed.
SeriesPtr seriesOfColumn(const DistinctSeries& series, std::size_t run, const MetricColumn& metric) {
    const std::vector<Variant> variants = series.named(run, metric.name);
    return variants.empty() ? nullptr : std::ranges::min(variants, {}, [](const Variant& variant) {
                                            return variant.entry->key.origin;
                                        }).entry->series;
}

QVariantHash valuesOf(const ListedRun& listed, const QList<MetricColumn>& metrics,
                      const std::function<SeriesPtr(const MetricColumn&)>& seriesOf) {
    const Run& run = listed.run;
    QVariantHash values{{u"name"_s, listed.name}};
    if (run.launched) {
        values.insert(u"state"_s, describeInEnglish(run.launched->status));
    }
    if (const std::optional<double> seconds = durationOf(run)) {
        values.insert(u"duration"_s, *seconds);
    }
    if (const std::optional<double> time = listed.lastActivity()) {
        values.insert(u"last_point"_s, *time);
    }
    if (!listed.choice.note.isEmpty()) {
        values.insert(u"note"_s, listed.choice.note);
    }
    for (const MetricColumn& metric : metrics) {
        if (const SeriesPtr series = seriesOf(metric)) {
            values.insert(RunTableModel::columnFor(metric).id, statisticOf(*series, metric.statistic));
        }
    }
    const QVariantMap hparams = hparamsOf(run);
    for (const auto& [name, value] : hparams.asKeyValueRange()) {
        values.insert(kHparamPrefix + name, value.isValid() ? value : spellHparam(value));
    }
    return values;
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

} // namespace

Column RunTableModel::columnFor(const MetricColumn& metric, const QString& shownName) {
    const auto index = static_cast<int>(metric.statistic);
    const char* title =
        QList<const char*>{QT_TR_NOOP("last %1"), QT_TR_NOOP("min %1"), QT_TR_NOOP("max %1")}.at(index);
    return {Kind::Metric, QStringList{u"last:"_s, u"min:"_s, u"max:"_s}.at(index) + metric.name,
            tr(title).arg(shownName.isEmpty() ? metric.name : shownName),
            QString::fromLatin1(title).arg(metric.name), metric};
}

RunTableModel::RunTableModel(QObject* parent)
    : QAbstractTableModel(parent), m_tags([this] { updateTags(); }) {}

void RunTableModel::setRuns(const std::vector<ListedRun>& runs) {
    m_runs = runs;
    updateTags();
}

void RunTableModel::updateTags() {
    if (m_tags.update(m_runs)) {
        m_suggested = suggestMetrics(m_tags, m_runs.size());
        m_metricsOfRows.clear(); // one run may have changed the tags of the others
    }
    refresh();
}

void RunTableModel::setSettings(const TableSettings& settings) {
    m_settings = settings;
    refresh();
}

QList<MetricColumn> RunTableModel::metrics() const {
    return m_settings.metrics.value_or(m_suggested);
}

int RunTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int RunTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant RunTableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != kValueRole && role != Qt::DisplayRole)) {
        return {};
    }
    const Row& row = m_rows[index.row()];
    const Column& column = m_columns[index.column()];
    if (column.kind == Kind::State && row.listed.run.launched) { // the rows hold it in English
        return describe(row.listed.run.launched->status);
    }
    const QVariant value = row.values.value(column.id);
    return role == Qt::DisplayRole && value.isValid() ? spellHparam(value) : value;
}

QVariant RunTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole && section >= 0 && section < columnCount()
               ? m_columns[section].title
               : QVariant();
}

int RunTableModel::columnOf(const QString& id) const {
    const auto found = std::ranges::find(m_columns, id, &Column::id);
    return found == m_columns.end() ? -1 : static_cast<int>(found - m_columns.begin());
}

void RunTableModel::writeCsv(const RowWriter::Sink& sink) const {
    std::vector<std::string> titles(m_columns.size());
    std::ranges::transform(m_columns, titles.begin(),
                           [](const Column& column) { return column.englishTitle.toStdString(); });
    RowWriter writer(RowWriter::Format::Csv, titles, sink);
    for (const Row& row : m_rows) {
        for (const Column& column : m_columns) {
            const QVariant value = row.values.value(column.id);
            value.typeId() == QMetaType::Double ? writer.add(value.toDouble())
                                                : writer.add(writer.prepare(value.toString()));
        }
    }
    writer.flush();
}

std::vector<Column> RunTableModel::columnsFor(const std::vector<Row>& rows,
                                              const QList<MetricColumn>& metrics) const {
    std::vector<Column> columns{fixedColumn(Kind::Name, u"name"_s, QT_TR_NOOP("Run")),
                                fixedColumn(Kind::State, u"state"_s, QT_TR_NOOP("State"))};
    for (const MetricColumn& metric : metrics) {
        columns.push_back(columnFor(metric, m_tags.titleOf(metric.name)));
    }
    QHash<QString, ColumnSurvey> surveys;
    for (const Row& row : rows) {
        for (const auto& [id, value] : row.values.asKeyValueRange()) {
            surveys[id].add(value);
        }
    }
    std::vector<SurveyedHparam> hparams;
    for (const auto& [id, survey] : std::as_const(surveys).asKeyValueRange()) {
        if (id.startsWith(kHparamPrefix)) {
            const QString name = id.sliced(kHparamPrefix.size());
            const bool isDefault = !survey.varies && std::ranges::any_of(rows, [&](const Row& row) {
                return row.listed.run.data->defaultHparams.contains(name);
            });
            hparams.push_back({name, survey.varies, survey.count == rows.size(), isDefault});
        }
    }
    const HparamOrder order = orderHparams(std::move(hparams));
    const auto addHparams = [&columns](const QStringList& names) {
        for (const QString& name : names) {
            columns.push_back({Kind::Hparam, kHparamPrefix + name, name, name});
        }
    };
    addHparams(order.leading);
    columns.insert(columns.end(), {fixedColumn(Kind::Duration, u"duration"_s, QT_TR_NOOP("Duration")),
                                   fixedColumn(Kind::LastPoint, u"last_point"_s, QT_TR_NOOP("Last point")),
                                   fixedColumn(Kind::Note, u"note"_s, QT_TR_NOOP("Note"))});
    addHparams(order.trailing);
    std::erase_if(columns, [&](const Column& column) {
        const ColumnSurvey survey = surveys.value(column.id);
        const bool isSameInAll = rows.size() > 1 && survey.count == rows.size() && !survey.varies;
        return column.kind != Kind::Name && column.kind != Kind::Metric &&
               (survey.count == 0 || (m_settings.onlyDiffering && isSameInAll));
    });
    return columns;
}

void RunTableModel::sortRows(std::vector<Row>& rows) const {
    std::ranges::stable_sort(rows, [this](const Row& upper, const Row& lower) {
        QVariant first = upper.values.value(m_settings.sortColumn);
        QVariant second = lower.values.value(m_settings.sortColumn);
        if (rankOf(first) != rankOf(second) || rankOf(first) > 1) {
            return rankOf(first) < rankOf(second);
        }
        if (m_settings.sortsDescending) {
            first.swap(second);
        }
        return rankOf(first) == 0 ? first.toDouble() < second.toDouble()
                                  : naturallyBefore(first.toString(), second.toString());
    });
}

void RunTableModel::refresh() {
    const QList<MetricColumn> chosen = metrics();
    QHash<QString, const Row*> reusable;
    if (std::exchange(m_metricsOfRows, chosen) == chosen) {
        for (const Row& row : m_rows) {
            reusable.insert(row.listed.run.id, &row);
        }
    }
    std::vector<Row> rows;
    for (const ListedRun& listed : m_runs) {
        const auto seriesOf = [this, run = rows.size()](const MetricColumn& metric) {
            return seriesOfColumn(m_tags.series(), run, metric);
        };
        const Row* old = reusable.value(listed.run.id);
        const std::shared_ptr<const RunData>& recorded = m_tags.series().recorded(rows.size());
        const bool isSame = old != nullptr && old->recorded == recorded &&
                            old->listed.run.data == listed.run.data && old->listed.name == listed.name &&
                            old->listed.choice == listed.choice &&
                            old->listed.run.launched == listed.run.launched;
        rows.push_back({listed, isSame ? old->values : valuesOf(listed, chosen, seriesOf), recorded});
    }
    sortRows(rows);

    // Whole rows are selected, so columns can come and go at the end, whichever they are.
    const std::vector<Column> columns = columnsFor(rows, chosen);
    if (columns.size() > m_columns.size()) {
        beginInsertColumns({}, columnCount(), static_cast<int>(columns.size()) - 1);
        m_columns.insert(m_columns.end(), columns.begin() + columnCount(), columns.end());
        endInsertColumns();
    } else if (columns.size() < m_columns.size()) {
        beginRemoveColumns({}, static_cast<int>(columns.size()), columnCount() - 1);
        m_columns.resize(columns.size());
        endRemoveColumns();
    }
    if (std::exchange(m_columns, columns) != columns) {
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    }
    replaceRows(std::move(rows));
    findBest();
    emit refreshed();
}

void RunTableModel::findBest() {
    m_best.clear();
    for (const Column& column : m_columns) {
        if (column.kind != Kind::Metric || column.metric.statistic == Statistic::Last || m_rows.size() < 2) {
            continue;
        }
        double& best = m_best[column.id] = std::numeric_limits<double>::quiet_NaN();
        for (const Row& row : m_rows) {
            const double value = row.values.value(column.id, best).toDouble();
            best = column.metric.statistic == Statistic::Lowest ? std::fmin(best, value)
                                                                : std::fmax(best, value);
        }
    }
}

bool RunTableModel::isBest(const QModelIndex& index) const {
    const auto best = m_best.find(m_columns[index.column()].id);
    return best != m_best.end() && index.data(kValueRole) == QVariant(*best);
}

void RunTableModel::replaceRows(std::vector<Row> rows) {
    const auto pathOf = [](const Row& row) -> const QString& { return row.listed.run.id; };
    QHash<QString, int> places;
    for (const Row& row : rows) {
        places.insert(pathOf(row), static_cast<int>(places.size()));
    }
    for (int end = rowCount(); end > 0; --end) {
        int first = end;
        while (first > 0 && !places.contains(pathOf(m_rows[first - 1]))) {
            --first;
        }
        if (first < end) {
            beginRemoveRows({}, first, end - 1);
            m_rows.erase(m_rows.begin() + first, m_rows.begin() + end);
            endRemoveRows();
            end = first + 1;
        }
    }
    if (rows.size() > m_rows.size()) {
        QHash<QString, int> fresh = places;
        for (const Row& row : m_rows) {
            fresh.remove(pathOf(row));
        }
        beginInsertRows({}, rowCount(), static_cast<int>(rows.size()) - 1);
        for (const int place : std::as_const(fresh)) {
            m_rows.push_back(rows[place]);
        }
        endInsertRows();
    }
    if (std::ranges::equal(rows, m_rows, {}, pathOf, pathOf)) {
        m_rows = std::move(rows);
    } else {
        emit layoutAboutToBeChanged({}, VerticalSortHint);
        const QModelIndexList before = persistentIndexList();
        QModelIndexList after;
        for (const QModelIndex& old : before) {
            after << index(places.value(pathOf(m_rows[old.row()])), old.column());
        }
        m_rows = std::move(rows);
        changePersistentIndexList(before, after);
        emit layoutChanged({}, VerticalSortHint);
    }
    if (!m_rows.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

} // namespace stepwatch
