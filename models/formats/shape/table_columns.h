#pragma once

#include "models/formats/shape/column_names.h"
#include "models/formats/shape/table_row.h"
#include "models/formats/table_choices.h"

#include <QHash>

namespace stepwatch {

struct TableColumn {
    QString name;
    /// With the user's choice worked in.
    ColumnMeaning meaning;
    std::optional<ColumnRole> chosenRole;
    bool hasNumbers = false;
};

/// The cells that say which series a row's numbers belong to. Each may be null.
struct RowLabels {
    const TableCell* split = nullptr;
    const TableCell* name = nullptr;

    bool has(const TableCell& cell) const { return &cell == split || &cell == name; }
    /// Rows with the same key continue each other.
    QString key() const;
};

/// The text of a cell, or its number as text.
QString spellingOf(const TableCell& cell);

/// The columns that a table has shown so far, in that order.
class TableColumns {
public:
    /// With `isForOthersToo`, the choice is that of a folder or a name, and a table may lack its columns.
    TableColumns(TableChoice choice, bool isForOthersToo)
        : m_choice(std::move(choice)), m_isForOthersToo(isForOthersToo) {}

    /// Whether the user has said what the step is, or that there is none.
    bool isStepChosen() const;
    /// Whether the choice is meant for a table with these columns.
    bool choiceFits(const QStringList& names) const;

    ColumnMeaning meaningOf(const QString& name) const;
    /// Sets the column of each cell, and drops the cells that the user has left out.
    void resolve(TableRow& row);
    RowLabels labelsOf(const TableRow& row) const;
    /// The number of the epoch or the like, unless that is the column `step`.
    std::optional<double> outerCountOf(const TableRow& row, std::optional<std::size_t> step) const;
    /// The cell of that, or null.
    const TableCell* outerCountIn(const TableRow& row, std::optional<std::size_t> step) const;

    const std::vector<TableColumn>& all() const { return m_columns; }
    const TableColumn& of(const TableCell& cell) const { return m_columns[cell.column]; }
    std::optional<std::size_t> find(const QString& name) const;

private:
    /// `Train`, `train` and `train.` are one split, which is spelt as it first was.
    QString usualSpellingOfSplit(const QString& typed);

    TableChoice m_choice;
    bool m_isForOthersToo;
    QString m_chosenStep = m_choice.roles.key(ColumnRole::Step);
    std::vector<TableColumn> m_columns;
    QHash<QString, std::size_t> m_byName;
    /// By their lower case.
    QHash<QString, QString> m_phaseSpellings;
};

/// Null if the row has no number there.
const TableCell* numberIn(const TableRow& row, std::optional<std::size_t> column);

} // namespace stepwatch
