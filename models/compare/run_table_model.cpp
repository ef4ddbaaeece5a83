#include "models/compare/run_table_model.h"

#include "models/runs/hparams.h"
#include "models/runs/many_runs.h"

#include <algorithm>

namespace stepwatch {

RunTableModel::RunTableModel(QObject* parent)
    : QAbstractTableModel(parent), m_maker(std::make_shared<TableMaker>([this] { refresh(); })),
      m_task([this](const std::shared_ptr<TableMaker::Table>& table) { take(*table); },
             {.pool = &listPool()}) {}

void RunTableModel::setRuns(std::vector<ListedRun> runs) {
    auto old = std::exchange(m_runs, std::make_shared<std::vector<ListedRun>>(std::move(runs)));
    m_grownMeanwhile.clear();
    if (m_usesWorker) {
        discardInBackground(std::move(old));
    }
    if (const bool areMany = m_runs->size() > kMostRunsAtOnce;
        std::exchange(m_usesWorker, areMany) != areMany) {
        m_task.cancel();
        m_maker =
            areMany ? std::make_shared<TableMaker>() : std::make_shared<TableMaker>([this] { refresh(); });
    }
    refresh();
}

void RunTableModel::growRuns(const std::vector<ListedRun>& grown) {
    constexpr std::size_t kMostRenewed = 16;
    if (m_task.isBusy()) {
        for (const ListedRun& listed : grown) {
            m_grownMeanwhile.insert(listed.run.id, listed);
        }
        return;
    }
    std::vector<ListedRun>& runs = *m_runs;
    QHash<QString, const ListedRun*> byId;
    for (const ListedRun& listed : grown) {
        byId.insert(listed.run.id, &listed);
    }
    std::vector<std::size_t> places;
    for (std::size_t run = 0; run < runs.size() && places.size() < grown.size(); ++run) {
        if (const ListedRun* listed = byId.value(runs[run].run.id)) {
            runs[run] = *listed;
            places.push_back(run);
        }
    }
    if (m_grouping.by == Grouping::By::Nothing && places.size() <= kMostRenewed &&
        !m_maker->updateTags(runs) &&
        std::ranges::all_of(places, [this](std::size_t run) { return renewRow(run); })) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit this->grown();
        return;
    }
    refresh();
}

bool RunTableModel::renewRow(std::size_t run) {
    const RunRow row = m_maker->rowOf((*m_runs)[run], run);
    const auto own = std::ranges::find(m_table.rows, row.id, &RunRow::id);
    const auto from = static_cast<int>(own - m_table.rows.begin());
    const std::optional<std::size_t> place = m_table.renewRow(from, row, m_settings);
    if (!place) {
        return false;
    }
    if (const auto to = static_cast<int>(*place); to != from) {
        const auto there = m_table.rows.begin() + to;
        beginMoveRows({}, from, from, {}, to < from ? to : to + 1);
        to < from ? std::rotate(there, own, own + 1) : std::rotate(own, own + 1, there + 1);
        endMoveRows();
    }
    return true;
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

void RunTableModel::refresh() {
    const auto make = [maker = m_maker, runs = m_runs, settings = m_settings, grouping = m_grouping] {
        return std::make_shared<TableMaker::Table>(maker->make(*runs, settings, grouping));
    };
    m_usesWorker ? m_task.update(make) : take(*make());
}

void RunTableModel::take(TableMaker::Table& table) {
    m_suggested = table.suggestedMetrics;
    m_seriesNames = table.seriesNames;
    m_table.best = table.content.best;
    m_table.digits = table.content.digits;
    replaceColumns(table.content.columns);
    replaceRows(table.content.rows, table.places);
    if (m_usesWorker) {
        discardInBackground(std::make_shared<TableMaker::Table>(std::move(table)));
    }
    emit refreshed();
    if (!m_task.isBusy() && !m_grownMeanwhile.isEmpty()) {
        const QHash<QString, ListedRun> grown = std::exchange(m_grownMeanwhile, {});
        growRuns({grown.begin(), grown.end()});
    }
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

void RunTableModel::replaceRows(std::vector<RunRow>& rows, const QHash<QString, int>& places) {
    const auto idOfRow = [](const RunRow& row) -> const QString& { return row.id; };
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
        std::vector<bool> isShown(rows.size());
        for (const RunRow& row : m_table.rows) {
            isShown[places[idOfRow(row)]] = true;
        }
        beginInsertRows({}, rowCount(), static_cast<int>(rows.size()) - 1);
        m_table.rows.reserve(rows.size());
        for (std::size_t place = 0; place < rows.size(); ++place) {
            if (!isShown[place]) {
                m_table.rows.push_back(rows[place]);
            }
        }
        endInsertRows();
    }
    if (std::ranges::equal(rows, m_table.rows, {}, idOfRow, idOfRow)) {
        std::swap(m_table.rows, rows);
    } else {
        emit layoutAboutToBeChanged({}, VerticalSortHint);
        const QModelIndexList before = persistentIndexList();
        QModelIndexList after;
        for (const QModelIndex& old : before) {
            after << index(places.value(idOfRow(m_table.rows[old.row()])), old.column());
        }
        std::swap(m_table.rows, rows);
        changePersistentIndexList(before, after);
        emit layoutChanged({}, VerticalSortHint);
    }
    if (!m_table.rows.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

} // namespace stepwatch
