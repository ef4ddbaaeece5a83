#pragma once

#include <QMap>
#include <QString>

namespace stepwatch {

/// What a column of a table, or a key of JSON lines, is used for.
enum class ColumnRole {
    Metric,
    Step,
    Runs,  ///< each of its values is a run of its own, as a seed is
    Split, ///< its words, such as `train` and `val`, go before the tags
    Names, ///< it names the metric whose value is in the row
    Unread,
};

/// The user's word that a file is a log, whatever it looks like.
struct TableChoice {
    /// Stepwatch decides about the other columns.
    QMap<QString, ColumnRole> roles;
    /// No column is the step.
    bool countsRows = false;

    bool operator==(const TableChoice&) const = default;
};

/// By the path of a file, by `*/` and its name, or by a folder above it. The first of these counts.
using TableChoices = QMap<QString, TableChoice>;

/// The key of the choice that holds for a file. Empty if none does.
QString keyOfChoice(const TableChoices& choices, const QString& path);
/// The key for all files that are named like this one.
QString keyOfNamesakes(const QString& path);

} // namespace stepwatch
