#pragma once

#include "models/base/background_task.h"
#include "models/formats/payloads/table_kind.h"

#include <QAbstractTableModel>

namespace stepwatch {

/// It sorts on a worker, and keeps the order when it is given the table of another step.
class LoggedTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit LoggedTableModel(QObject* parent = nullptr);

    void setTable(const LoggedTable& table);
    const LoggedTable& table() const { return m_table; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// With a negative column, as it was logged.
    void sort(int column, Qt::SortOrder order) override;

private:
    void showOrder(std::vector<int> rows);
    int loggedRow(int row) const { return m_rows.empty() ? row : m_rows[row]; }

    LoggedTable m_table;
    /// Empty for the order in which they were logged.
    std::vector<int> m_rows;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    BackgroundTask<std::vector<int>> m_sorting;
};

} // namespace stepwatch
