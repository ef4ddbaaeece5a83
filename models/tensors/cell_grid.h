#pragma once

#include <QSize>

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace stepwatch {

/// Rows or columns `[first, first + count)`.
struct CellRange {
    qint64 first = 0;
    qint64 count = 0;

    qint64 end() const { return first + count; }
    bool contains(qint64 index) const { return index >= first && index < end(); }
    /// Its part that lies in `[0, size)`, or all of that if it has none.
    CellRange within(qint64 size) const {
        return count > 0 && first < size ? CellRange{first, std::min(count, size - first)}
                                         : CellRange{0, size};
    }
    bool operator==(const CellRange&) const = default;
};

/// Empty ranges stand for all.
struct CellWindow {
    CellRange rows;
    CellRange columns;

    bool operator==(const CellWindow&) const = default;
};

/// A window of a table of numbers, in no more cells than there are pixels to show. Where several entries
/// share a cell, it shows the worst.
class CellGrid {
public:
    struct Cell {
        double value;
        /// Of the entry that it shows, in the table.
        qint64 row;
        qint64 column;
        /// Of the entries that share a cell, the one with the highest stands. NaN beats all.
        double rank = std::abs(value);
    };

    CellGrid() = default;
    CellGrid(const CellWindow& window, QSize most)
        : m_window(window), m_rows(std::min<qint64>(window.rows.count, std::max(most.height(), 1))),
          m_columns(std::min<qint64>(window.columns.count, std::max(most.width(), 1))),
          m_cells(m_rows * m_columns) {}

    const CellWindow& window() const { return m_window; }
    qint64 rows() const { return m_rows; }
    qint64 columns() const { return m_columns; }
    bool isEmpty() const { return m_cells.empty(); }
    bool isPooled() const { return m_rows < m_window.rows.count || m_columns < m_window.columns.count; }
    const std::optional<Cell>& at(qint64 row, qint64 column) const {
        return m_cells[row * m_columns + column];
    }

    qint64 rowOf(qint64 tableRow) const {
        return (tableRow - m_window.rows.first) * m_rows / m_window.rows.count;
    }
    qint64 columnOf(qint64 tableColumn) const {
        return (tableColumn - m_window.columns.first) * m_columns / m_window.columns.count;
    }

    /// The entry must lie in the window.
    void add(const Cell& entry) {
        std::optional<Cell>& cell = m_cells[rowOf(entry.row) * m_columns + columnOf(entry.column)];
        if (!cell || (!std::isnan(cell->rank) && !(entry.rank <= cell->rank))) {
            cell = entry;
        }
    }

private:
    CellWindow m_window;
    qint64 m_rows = 0;
    qint64 m_columns = 0;
    std::vector<std::optional<Cell>> m_cells;
};

} // namespace stepwatch
