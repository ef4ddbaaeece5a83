#include "widgets/media/logged_table_model.h"

#include "models/base/computing_pool.h"
#include "models/text/numbers.h"
#include "widgets/common/labels.h"

namespace stepwatch {

LoggedTableModel::LoggedTableModel(QObject* parent)
    : QAbstractTableModel(parent),
      m_sorting([this](const std::vector<int>& rows) { showOrder(rows); }, {.pool = &computingPool()}) {}

void LoggedTableModel::setTable(const LoggedTable& table) {
    beginResetModel();
    m_table = table;
    m_rows.clear();
    endResetModel();
    sort(m_sortColumn, m_sortOrder);
}

int LoggedTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_table.rowCount();
}

int LoggedTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_table.columnCount();
}

QVariant LoggedTableModel::data(const QModelIndex& index, int role) const {
    constexpr qsizetype kLongestCell = 300;
    constexpr qsizetype kLongestToolTip = 3000;
    const int row = loggedRow(index.row());
    switch (role) {
    case Qt::DisplayRole: {
        const QString text = m_table.cell(row, index.column());
        const std::optional<double> number = m_table.number(row, index.column());
        // Only a long fraction is shortened. `1.10` may be a version, and `007` a label.
        return number && text.size() > 9 && text.contains(u'.') ? formatValue(*number)
                                                                : text.left(kLongestCell).simplified();
    }
    case Qt::ToolTipRole:
        return plainToolTip(m_table.cell(row, index.column()).left(kLongestToolTip));
    case Qt::EditRole:
        return m_table.cell(row, index.column());
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (m_table.number(row, index.column()) ? Qt::AlignRight : Qt::AlignLeft))
            .toInt();
    default:
        return {};
    }
}

QVariant LoggedTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    return orientation == Qt::Horizontal ? m_table.heading(section).simplified()
                                         : formatCount(loggedRow(section) + 1);
}

void LoggedTableModel::sort(int column, Qt::SortOrder order) {
    m_sortColumn = column;
    m_sortOrder = order;
    if (column >= 0 && column < m_table.columnCount()) {
        m_sorting.restart([table = m_table, column, order] { return table.rowsSortedBy(column, order); });
    } else {
        m_sorting.cancel();
        showOrder({});
    }
}

void LoggedTableModel::showOrder(std::vector<int> rows) {
    if (rows != m_rows) {
        m_rows = std::move(rows);
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    }
}

} // namespace stepwatch
