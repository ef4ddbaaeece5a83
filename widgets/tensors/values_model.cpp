#include "widgets/tensors/values_model.h"

#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QApplication>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

constexpr qint64 kMostSections = 100'000;

CellRange partAround(qint64 index, qint64 size) {
    const qint64 count = std::min(size, kMostSections);
    return {std::clamp<qint64>(index - count / 2, 0, size - count), count};
}

} // namespace

void ValuesModel::setSize(qint64 rows, qint64 columns) {
    if (rows != m_rows || columns != m_columns) {
        m_rows = rows;
        m_columns = columns;
        m_tile = {};
        showPartAround(0, 0);
    }
}

void ValuesModel::showPartAround(qint64 row, qint64 column) {
    beginResetModel();
    m_part = {partAround(row, m_rows), partAround(column, m_columns)};
    endResetModel();
}

void ValuesModel::setTile(SliceTexts tile) {
    m_tile = std::move(tile);
    if (rowCount() > 0 && columnCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

QModelIndex ValuesModel::bringIn(qint64 row, qint64 column) {
    if (!m_part.rows.contains(row) || !m_part.columns.contains(column)) {
        showPartAround(row, column);
    }
    return index(static_cast<int>(row - m_part.rows.first), static_cast<int>(column - m_part.columns.first));
}

bool ValuesModel::knows(const CellWindow& window) const {
    const auto covers = [](const CellRange& known, const CellRange& wanted) {
        return known.first <= wanted.first && known.end() >= wanted.end();
    };
    return covers(m_tile.window.rows, window.rows) && covers(m_tile.window.columns, window.columns);
}

int ValuesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_part.rows.count);
}

int ValuesModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_part.columns.count);
}

QVariant ValuesModel::data(const QModelIndex& index, int role) const {
    const qint64 row = m_part.rows.first + index.row();
    const qint64 column = m_part.columns.first + index.column();
    const auto& [rows, columns] = m_tile.window;
    if (!index.isValid() || !rows.contains(row) || !columns.contains(column)) {
        return {};
    }
    const QString& text = m_tile.texts[(row - rows.first) * columns.count + column - columns.first];
    switch (role) {
    case Qt::DisplayRole:
        return text;
    case Qt::ToolTipRole:
        return plainToolTip(text.left(2000));
    case Qt::TextAlignmentRole:
        return QVariant::fromValue(Qt::Alignment(Qt::AlignRight | Qt::AlignVCenter));
    case Qt::ForegroundRole:
        return text == "NaN"_L1 || text.endsWith("Inf"_L1) ? theme::errorColor(QApplication::palette())
                                                           : QVariant();
    default:
        return {};
    }
}

QVariant ValuesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return role == Qt::DisplayRole
               ? QString::number((orientation == Qt::Vertical ? m_part.rows : m_part.columns).first + section)
               : QVariant();
}

} // namespace stepwatch
