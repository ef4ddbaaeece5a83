#pragma once

#include "models/formats/format.h"
#include "models/formats/sqlite/table_queries.h"

namespace stepwatch {

/// Turns the rows of one database into runs. A table is known by its index in StoreKind::tables.
class StoreDecoder {
public:
    StoreDecoder() = default;
    virtual ~StoreDecoder() = default;
    Q_DISABLE_COPY_MOVE(StoreDecoder)

    /// All rows of a table that changes anyhow, whenever they have changed. False if points that were added
    /// no longer hold, so that the file has to be read afresh.
    virtual bool setRows(std::size_t table, const Rows& rows) = 0;
    /// The next row of a table that grows. False if it makes no sense, and was skipped.
    virtual bool addRow(std::size_t table, const Rows::Row& row) = 0;
    /// Called whenever all rows are read. Returns whether it has found something in other files.
    virtual bool lookBeside() { return false; }
};

/// One tracker's SQLite database. A file is of this kind if it has the tables that are not optional.
struct StoreKind {
    /// They are decoded in this order.
    std::vector<TableSpec> tables;
    std::unique_ptr<StoreDecoder> (*createDecoder)(const LogFile& file, RunBuilder& run) = nullptr;
};

/// A constant of this type makes a kind known before `main` starts.
struct StoreKindRegistration {
    explicit StoreKindRegistration(StoreKind kind);
};

/// Null for any other database.
const StoreKind* storeKindOf(const TableQueries& queries);

bool isNamedAsDatabase(QStringView path);

} // namespace stepwatch
