#pragma once

#include "models/base/result.h"
#include "models/text/json.h"

#include <functional>

namespace stepwatch {

/// How a value reads as rows of text, and back.
struct Table {
    struct Column {
        /// Marked with QT_TRANSLATE_NOOP("Field", …), as is `hint`.
        const char* label = nullptr;
        /// Shown in the blank last row.
        const char* hint = nullptr;
        /// Offered, but not enforced.
        QStringList choices;
        /// Of the width.
        int share = 1;
    };
    using Columns = std::vector<Column>;
    /// Each has a cell for every column.
    using Rows = QList<QStringList>;

    Columns columns;
    std::function<Rows(const Json& value)> read;
    /// No row is blank. Rows that read as they did in `previous` keep their spelling. No rows give Absent.
    std::function<Result<Json>(const Rows& rows, const Json& previous)> write;
};

/// A string such as `a;b,c`: commas between the rows, and `cellSeparator` between the cells.
Table delimitedTable(Table::Columns columns, QChar cellSeparator = {});

/// A list of strings, one to a row.
Table listTable(Table::Column column);

/// How the values of an object stand in cells.
struct CellSpelling {
    std::function<QString(const Json&)> format;
    std::function<Json(const QString&)> parse;
};
/// What is typed is text.
const CellSpelling& textCells();
/// What is typed is JSON if it can be, and otherwise text.
const CellSpelling& jsonCells();

/// An object, with its keys in the first column. With three columns, an object of objects.
Table objectTable(Table::Columns columns, const CellSpelling& spelling = textCells());

} // namespace stepwatch
