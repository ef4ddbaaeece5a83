#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace stepwatch {

/// A cell that is not blank, or a member of a JSON object.
struct TableCell {
    QString name;
    std::optional<double> number;
    /// The same without loss, where it may be a step.
    std::optional<qint64> whole;
    /// Of one that is no number. A list or a boolean has neither.
    QString text;
    /// Set by TableColumns.
    std::size_t column = 0;
};

using TableRow = std::vector<TableCell>;

} // namespace stepwatch
