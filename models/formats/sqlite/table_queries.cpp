#include "models/formats/sqlite/table_queries.h"

#include <algorithm>
#include <sqlite3.h>

namespace stepwatch {
namespace {

using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

constexpr qint64 kHighestRowid = qint64{1} << 60;
/// After damage, the next rowids are tried one by one, and after this many in strides that double.
constexpr int kSingleTries = 1000;
constexpr int kMostTries = kSingleTries + 40;

/// Null if it fails.
Statement prepared(sqlite3* handle, const QByteArray& sql) {
    sqlite3_stmt* statement = nullptr;
    sqlite3_prepare_v2(handle, sql.constData(), -1, &statement, nullptr);
    return {statement, sqlite3_finalize};
}

void copyRow(sqlite3_stmt* statement, Rows& rows) {
    const int count = sqlite3_column_count(statement);
    for (int column = 0; column < count; ++column) {
        sqlite3_value* value = sqlite3_column_value(statement, column);
        const int type = sqlite3_value_type(value);
        if (type == SQLITE_INTEGER) {
            rows.addInteger(sqlite3_value_int64(value));
        } else if (type == SQLITE_FLOAT) {
            rows.addReal(sqlite3_value_double(value));
        } else if (type == SQLITE_NULL) {
            rows.addNull();
        } else {
            const void* bytes = type == SQLITE_TEXT ? sqlite3_value_text(value) : sqlite3_value_blob(value);
            rows.addBytes(
                {static_cast<const char*>(bytes), static_cast<std::size_t>(sqlite3_value_bytes(value))});
        }
    }
}

} // namespace

TableQueries::TableQueries(DatabasePages& pages) : m_pages(pages), m_handle(connectTo(pages)) {
    sqlite3* handle = m_handle.get();
    // As https://www.sqlite.org/security.html advises for files from elsewhere.
    sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    sqlite3_drop_modules(handle, nullptr);
    sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, kMostCellMegabytes << 20);
    sqlite3_progress_handler(
        handle, 1'000'000, [](void* left) { return --*static_cast<int*>(left) < 0 ? 1 : 0; },
        &m_millionsLeft);
    if (sqlite3_exec(handle, "PRAGMA cell_size_check = ON; SELECT 1 FROM sqlite_master LIMIT 0", nullptr,
                     nullptr, nullptr) != SQLITE_OK) {
        m_schemaError = QString::fromUtf8(sqlite3_errstr(sqlite3_errcode(handle)));
    }
}

bool TableQueries::hasColumn(const char* table, const char* column) const {
    return sqlite3_table_column_metadata(m_handle.get(), "main", table, column, nullptr, nullptr, nullptr,
                                         nullptr, nullptr) == SQLITE_OK;
}

bool TableQueries::has(const TableSpec& table) const {
    return m_schemaError.isEmpty() && std::ranges::all_of(table.columns, [&](const char* column) {
               return hasColumn(table.name, column);
           });
}

QByteArray TableQueries::statementFor(const TableSpec& table) const {
    QByteArray sql = "SELECT _rowid_";
    for (const auto* columns : {&table.columns, &table.optionalColumns}) {
        for (const char* column : *columns) {
            sql += hasColumn(table.name, column) ? ", [" + QByteArray(column) + ']' : QByteArray(", NULL");
        }
    }
    return sql + " FROM [" + table.name + "] NOT INDEXED WHERE _rowid_ >= ? ORDER BY _rowid_";
}

TableRead TableQueries::read(const TableSpec& table, qint64 firstId, qint64 mostBytes) {
    TableRead read{Rows(table.columns.size() + table.optionalColumns.size())};
    if (!has(table)) {
        return read;
    }
    const Statement statement = prepared(m_handle.get(), statementFor(table));
    m_pages.resetReadAhead();
    qint64 nextId = firstId;
    for (int tries = 0; tries < kMostTries && m_millionsLeft >= 0 && !m_pages.hasFailed(); ++tries) {
        sqlite3_reset(statement.get());
        sqlite3_bind_int64(statement.get(), 1, nextId);
        int status = statement ? sqlite3_step(statement.get()) : SQLITE_ERROR;
        for (; status == SQLITE_ROW; status = sqlite3_step(statement.get())) {
            const qint64 id = sqlite3_column_int64(statement.get(), 0);
            if (id < nextId || id > kHighestRowid) {
                break;
            }
            if (read.rows.byteSize() >= mostBytes && read.rows.size() >= 2) {
                read.isAtEnd = false;
                return read;
            }
            copyRow(statement.get(), read.rows);
            nextId = id + 1;
            tries = 0;
        }
        if (status == SQLITE_DONE) {
            break;
        }
        read.damagedAfter = read.damagedAfter.value_or(read.rows.size());
        nextId += qint64{1} << std::max(tries - kSingleTries, 0);
    }
    return read;
}

} // namespace stepwatch
