#pragma once

#include "models/compare/table_content.h"

namespace stepwatch {

/// For people: rounded, with times as durations and ages, and a group's mean with its deviation.
QString cellText(const TableContent& table, const RunRow& row, const RunColumn& column,
                 const QLocale& locale = {});

/// These are the same in every language. CSV has all columns, and all digits.
QByteArray tableAsCsv(const TableContent& table);
/// These two have the metrics, and the other columns that differ, but for the time of the last point.
QString tableAsMarkdown(const TableContent& table);
/// A `tabular` that needs no package.
QString tableAsLatex(const TableContent& table);

} // namespace stepwatch
