#pragma once

#include "models/formats/shape/table_columns.h"

#include <QSet>

#include <map>
#include <span>

namespace stepwatch {

/// Finds the columns that tell several runs in one table apart: those that change where the step goes back
/// or repeats, and seldom otherwise. It sees every row, since a second seed may begin anywhere.
class RunColumns {
public:
    /// Without a step, only the names of the columns can tell.
    explicit RunColumns(std::optional<std::size_t> step = std::nullopt) : m_step(step) {}

    void observe(std::span<HeldRow> rows, const TableColumns& columns);
    std::vector<std::size_t> found(const TableColumns& columns) const;

private:
    enum class Move { Onward, Repeat, Back, RepeatAtStart, BackToStart };

    /// The epoch, and the step.
    using Place = std::pair<double, double>;

    struct Progress {
        Place first;
        Place last;
    };

    struct Cycle {
        std::vector<double> values;
        /// In `values`.
        std::size_t place = 0;
        qint64 rounds = 0;

        /// False if that does not continue it.
        bool goOn(double value, Move move);
    };

    struct Changes {
        std::optional<double> number;
        QString text;
        qint64 rows = 0;
        qint64 onward = 0;
        qint64 atReturns = 0;
        /// At the start of a run that no column of a known name accounts for.
        qint64 atStarts = 0;
        QSet<QString> words;
        bool isRuledOut = false;
        /// Of a whole number that has so far gone through the same few values at each step.
        std::optional<Cycle> cycle = Cycle();

        bool differsFrom(const TableCell& cell) const;
    };

    /// What matters in a row.
    struct Layout {
        const TableCell* step = nullptr;
        const TableCell* epoch = nullptr;
        RowLabels labels;
        std::optional<Progress>* progress = nullptr;
        /// Those that may yet tell runs apart.
        std::vector<const TableCell*> cells;
    };

    Layout layoutOf(const TableRow& row, const TableColumns& columns);
    Move moveTo(const Layout& row) const;
    void observe(Layout& row, const TableColumns& columns);

    std::optional<std::size_t> m_step;
    /// By RowLabels::key.
    std::map<QString, std::optional<Progress>> m_progress;
    /// By column.
    std::vector<Changes> m_changes;
};

} // namespace stepwatch
