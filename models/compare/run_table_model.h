#pragma once

#include "models/compare/table_maker.h"

#include <QAbstractTableModel>

namespace stepwatch {

/// Keeps a TableContent current. Rows move rather than being reset, so a selection outlasts new data. A table
/// of many runs is made on a worker, and shows a moment later.
class RunTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using Column = RunColumn;

    /// The unformatted value: see RunRow::values. Invalid where the run has none.
    static constexpr int kValueRole = Qt::UserRole;

    explicit RunTableModel(QObject* parent = nullptr);

    void setRuns(std::vector<ListedRun> runs);
    /// The same for some of the last runs, which have only gained points. Its cost hardly depends on the
    /// others.
    void growRuns(const std::vector<ListedRun>& grown);
    void setSettings(const TableSettings& settings, const Grouping& grouping = {});

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    const TableContent& content() const { return m_table; }
    const std::vector<ListedRun>& runs() const { return *m_runs; }
    const std::vector<Column>& columns() const { return m_table.columns; }
    /// -1 if it is not shown.
    int columnOf(const QString& id) const;
    const RunRow& rowAt(int row) const { return m_table.rows[row]; }
    const ListedRun& runAt(int row) const { return *rowAt(row).listed; }
    bool isBest(const QModelIndex& index) const {
        return m_table.isBest(rowAt(index.row()), columns()[index.column()]);
    }
    /// The chosen ones, or before any choice a loss and an accuracy.
    QList<MetricColumn> metrics() const;
    /// See TagList.
    const QStringList& seriesNames() const { return m_seriesNames; }
    bool isSettled() const { return !m_task.isBusy() && m_maker->isSettled(); }

signals:
    /// After any change, one of these two. The second is for new values in some rows.
    void refreshed();
    void grown();

private:
    void refresh();
    void take(TableMaker::Table& table);
    /// False if that takes a refresh.
    bool renewRow(std::size_t run);
    void replaceColumns(const std::vector<Column>& columns);
    /// Leaves the old ones in `rows`.
    void replaceRows(std::vector<RunRow>& rows, const QHash<QString, int>& places);

    /// While the task is busy, the worker reads these runs and uses this maker.
    std::shared_ptr<std::vector<ListedRun>> m_runs = std::make_shared<std::vector<ListedRun>>();
    std::shared_ptr<TableMaker> m_maker;
    BackgroundTask<std::shared_ptr<TableMaker::Table>> m_task;
    QHash<QString, ListedRun> m_grownMeanwhile;
    bool m_usesWorker = false;

    TableSettings m_settings;
    Grouping m_grouping;
    QList<MetricColumn> m_suggested;
    QStringList m_seriesNames;
    TableContent m_table;
};

} // namespace stepwatch
