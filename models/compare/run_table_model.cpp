#include "models/compare/run_table_model.h"

#include "models/runs/hparams.h"

#include <algorithm>

namespace stepwatch {

RunTableModel::RunTableModel(QObject* parent)
    : QAbstractTableModel(parent), m_tags([this] { updateTags(); }) {}

void RunTableModel::setRuns(const std::vector<ListedRun>& runs) {
    m_runs = runs;
    updateTags();
}

void RunTableModel::growRuns(const std::vector<ListedRun>& grown) {
    constexpr std::size_t kMostRenewed = 16;
    QHash<QString, const ListedRun*> byId;
    for (const ListedRun& listed : grown) {
        byId.insert(listed.run.id, &listed);
    }
    std::vector<std::size_t> places;
    for (std::size_t run = 0; run < m_runs.size() && places.size() < grown.size(); ++run) {
        if (const ListedRun* listed = byId.value(m_runs[run].run.id)) {
            m_runs[run] = *listed;
            places.push_back(run);
        }
    }
    if (m_tags.update(m_runs)) {
        noteOtherTags();
    } else if (m_grouping.by == Grouping::By::Nothing && places.size() <= kMostRenewed &&
               std::ranges::all_of(places, [this](std::size_t run) { return renewRow(run); })) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit this->grown();
        return;
    }
    refresh();
}

bool RunTableModel::renewRow(std::size_t run) {
    const RunRow row = RunRow::of(m_runs[run], run, m_tags, metrics());
    const auto own = std::ranges::find(m_table.rows, row.id, &RunRow::id);
    const auto from = static_cast<int>(own - m_table.rows.begin());
    const std::optional<std::size_t> place = m_table.renewRow(from, row, m_settings);
    if (!place) {
        return false;
    }
    m_known.insert(row.id, {row, m_tags.series().recorded(run)});
    if (const auto to = static_cast<int>(*place); to != from) {
        const auto there = m_table.rows.begin() + to;
        beginMoveRows({}, from, from, {}, to < from ? to : to + 1);
        to < from ? std::rotate(there, own, own + 1) : std::rotate(own, own + 1, there + 1);
        endMoveRows();
    }
    return true;
}

void RunTableModel::noteOtherTags() {
    m_suggested = suggestMetrics(m_tags, m_runs.size());
    m_metricsOfRows.clear(); // one run may have changed the tags of the others
}

void RunTableModel::updateTags() {
    if (m_tags.update(m_runs)) {
        noteOtherTags();
    }
    refresh();
}

void RunTableModel::setSettings(const TableSettings& settings, const Grouping& grouping) {
    m_settings = settings;
    m_grouping = grouping;
    refresh();
}

QList<MetricColumn> RunTableModel::metrics() const {
    return m_settings.metrics.value_or(m_suggested);
}

int RunTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_table.rows.size());
}

int RunTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_table.columns.size());
}

QVariant RunTableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != kValueRole && role != Qt::DisplayRole)) {
        return {};
    }
    const RunRow& row = m_table.rows[index.row()];
    const Column& column = m_table.columns[index.column()];
    if (column.kind == Column::Kind::State && !row.isGroup() &&
        row.listed->run.launched) { // the rows hold it in English
        return describe(row.listed->run.launched->status);
    }
    const QVariant value = row.values.value(column.id);
    return role == Qt::DisplayRole && value.isValid() ? spellHparam(value) : value;
}

QVariant RunTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const Column& column = m_table.columns[section];
    if (role == Qt::TextAlignmentRole) {
        const bool hasNumbers = !m_table.rows.empty() &&
                                m_table.rows.front().values.value(column.id).typeId() == QMetaType::Double;
        return QVariant::fromValue((hasNumbers ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    }
    return role == Qt::DisplayRole ? column.title : QVariant();
}

int RunTableModel::columnOf(const QString& id) const {
    const auto found = std::ranges::find(m_table.columns, id, &Column::id);
    return found == m_table.columns.end() ? -1 : static_cast<int>(found - m_table.columns.begin());
}

std::vector<RunRow> RunTableModel::rowsOfRuns() {
    const QList<MetricColumn> chosen = metrics();
    if (std::exchange(m_metricsOfRows, chosen) != chosen || m_known.size() > std::ssize(m_runs)) {
        m_known.clear();
    }
    std::vector<RunRow> rows;
    rows.reserve(m_runs.size());
    for (const ListedRun& listed : m_runs) {
        const std::shared_ptr<const RunData>& recorded = m_tags.series().recorded(rows.size());
        auto known = m_known.find(listed.run.id);
        if (known == m_known.end() || known->recorded != recorded || !known->row.listed->looksLike(listed)) {
            known =
                m_known.insert(listed.run.id, {RunRow::of(listed, rows.size(), m_tags, chosen), recorded});
        }
        rows.push_back(known->row);
    }
    return rows;
}

void RunTableModel::refresh() {
    TableContent table = TableContent::of(rowsOfRuns(), m_runs, m_tags, metrics(), m_settings, m_grouping);
    m_table.best = table.best;
    m_table.digits = table.digits;
    replaceColumns(table.columns);
    replaceRows(std::move(table.rows));
    emit refreshed();
}

void RunTableModel::replaceColumns(const std::vector<Column>& columns) {
    // Whole rows are selected, so columns can come and go at the end, whichever they are.
    if (columns.size() > m_table.columns.size()) {
        beginInsertColumns({}, columnCount(), static_cast<int>(columns.size()) - 1);
        m_table.columns.insert(m_table.columns.end(), columns.begin() + columnCount(), columns.end());
        endInsertColumns();
    } else if (columns.size() < m_table.columns.size()) {
        beginRemoveColumns({}, static_cast<int>(columns.size()), columnCount() - 1);
        m_table.columns.resize(columns.size());
        endRemoveColumns();
    }
    if (std::exchange(m_table.columns, columns) != columns) {
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    }
}

void RunTableModel::replaceRows(std::vector<RunRow> rows) {
    const auto idOfRow = [](const RunRow& row) -> const QString& { return row.id; };
    QHash<QString, int> places;
    for (const RunRow& row : rows) {
        places.insert(idOfRow(row), static_cast<int>(places.size()));
    }
    for (int end = rowCount(); end > 0; --end) {
        int first = end;
        while (first > 0 && !places.contains(idOfRow(m_table.rows[first - 1]))) {
            --first;
        }
        if (first < end) {
            beginRemoveRows({}, first, end - 1);
            m_table.rows.erase(m_table.rows.begin() + first, m_table.rows.begin() + end);
            endRemoveRows();
            end = first + 1;
        }
    }
    if (rows.size() > m_table.rows.size()) {
        QHash<QString, int> fresh = places;
        for (const RunRow& row : m_table.rows) {
            fresh.remove(idOfRow(row));
        }
        beginInsertRows({}, rowCount(), static_cast<int>(rows.size()) - 1);
        for (const int place : std::as_const(fresh)) {
            m_table.rows.push_back(rows[place]);
        }
        endInsertRows();
    }
    if (std::ranges::equal(rows, m_table.rows, {}, idOfRow, idOfRow)) {
        m_table.rows = std::move(rows);
    } else {
        emit layoutAboutToBeChanged({}, VerticalSortHint);
        const QModelIndexList before = persistentIndexList();
        QModelIndexList after;
        for (const QModelIndex& old : before) {
            after << index(places.value(idOfRow(m_table.rows[old.row()])), old.column());
        }
        m_table.rows = std::move(rows);
        changePersistentIndexList(before, after);
        emit layoutChanged({}, VerticalSortHint);
    }
    if (!m_table.rows.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

} // namespace stepwatch
