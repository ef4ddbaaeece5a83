#pragma once

#include "models/formats/shape/table_columns.h"

#include <map>

namespace stepwatch {

/// Watches how the columns that may be the step move, over the first rows of a table.
class StepSurvey {
public:
    static constexpr qint64 kJudgedRows = 200;

    /// How a column has moved from one row to the next, where both are of the same kind.
    struct Moves {
        int rises = 0;
        /// Not counting those at which the epoch changed.
        int falls = 0;
        int repeats = 0;
        /// Falls at which the epoch changed.
        int restarts = 0;
        /// Repeats at which the rows' words stayed the same too.
        int plainRepeats = 0;
        /// It has had a fraction.
        bool isFractional = false;
        /// Rounding it down would put rows on one step that it tells apart.
        bool needsFractions = false;
        /// Between any two rows.
        bool hasChanged = false;
        double last = 0;
    };

    void observe(const TableRow& row, const TableColumns& columns);

    /// Nothing if no row has had a number under such a name.
    std::optional<std::size_t> bestColumn(const TableColumns& columns) const;
    const Moves& movesOf(std::size_t column) const { return m_moves.at(column); }
    bool isComplete() const { return m_rowsWithStep >= kJudgedRows; }
    bool hasNamedMetrics() const { return m_hasNamedMetrics; }
    /// The rows have words, and apart from the steps always the same numbers.
    bool hasNothingToPlot() const { return m_hasWords && !m_doNumbersVary; }

private:
    /// Hashes of the last row.
    struct Likeness {
        /// Its columns, and its labels of known names.
        std::size_t kind = 0;
        std::size_t words = 0;
        std::size_t numbers = 0;
    };

    static Likeness likenessOf(const TableRow& row, const TableColumns& columns);

    std::map<std::size_t, Moves> m_moves;
    std::optional<Likeness> m_last;
    std::optional<double> m_lastOuterCount;
    qint64 m_rowsWithStep = 0;
    /// Two rows have had the same epoch.
    bool m_hasOuterCountRested = false;
    bool m_hasWords = false;
    /// A row has had the name of its metric in a cell.
    bool m_hasNamedMetrics = false;
    bool m_doNumbersVary = false;
};

} // namespace stepwatch
