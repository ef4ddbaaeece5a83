#pragma once

#include "models/formats/sqlite/database_pages.h"
#include "models/formats/sqlite/pages_vfs.h"
#include "models/formats/sqlite/rows.h"

namespace stepwatch {

/// What is wanted of one table.
struct TableSpec {
    enum class Change {
        Grows,  ///< rows are only added, so it is followed by rowid
        Anyhow, ///< it is small, and is read whole whenever the file has changed
    };

    const char* name = nullptr;
    Change change = Change::Grows;
    std::vector<const char*> columns;
    /// They follow the others, and are null where the table lacks them.
    std::vector<const char*> optionalColumns;
    /// It counts as empty if it is missing.
    bool isOptional = false;
};

struct TableRead {
    Rows rows;
    /// No row follows.
    bool isAtEnd = true;
    /// How many rows came before the first that had to be skipped.
    std::optional<std::size_t> damagedAfter;
};

/// Reads the tables of a database that someone else has written, and that may be damaged or hostile. It lives
/// between the `begin` and the `end` of its pages.
class TableQueries {
public:
    static constexpr int kMostCellMegabytes = 16;

    explicit TableQueries(DatabasePages& pages);
    ~TableQueries() = default;
    Q_DISABLE_COPY_MOVE(TableQueries)

    /// SQLite's words for why the list of tables cannot be read. Empty if it can.
    const QString& schemaError() const { return m_schemaError; }
    /// With the columns that are not optional.
    bool has(const TableSpec& table) const;
    /// From the rowid `firstId` on, until the rows take `mostBytes`. Two come at least, if there are two.
    TableRead read(const TableSpec& table, qint64 firstId, qint64 mostBytes);

private:
    bool hasColumn(const char* table, const char* column) const;
    QByteArray statementFor(const TableSpec& table) const;

    DatabasePages& m_pages;
    SqliteHandle m_handle;
    QString m_schemaError;
    /// Of SQLite's instructions. Pages that point at each other could otherwise keep it busy for ever.
    int m_millionsLeft = 100;
};

} // namespace stepwatch
