#include "models/base/database.h"

#include <QDir>
#include <QFileInfo>

#include <sqlite3.h>

namespace stepwatch {
namespace {

constexpr int kBusyPatienceMs = 5000;

Database::Value valueAt(sqlite3_stmt* statement, int column) {
    const int type = sqlite3_column_type(statement, column);
    if (type != SQLITE_BLOB && type != SQLITE_TEXT) {
        return qint64{sqlite3_column_int64(statement, column)};
    }
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement, column));
    return QByteArray(bytes, sqlite3_column_bytes(statement, column));
}

} // namespace

Database::Database(const QString& path, const char* schema) {
    QDir().mkpath(QFileInfo(path).path());
    // Made here, so that it and the journals that take after it are private.
    std::ignore = QFile(path).open(QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner);
    int status = open(QFile::encodeName(path), schema);
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB) {
        sqlite3_close(std::exchange(m_handle, nullptr));
        QFile::resize(path, 0);
        status = open(QFile::encodeName(path), schema);
    }
    if (status != SQLITE_OK) {
        qWarning("Cannot use %s: %s", qUtf8Printable(path), sqlite3_errstr(status));
        open({}, schema);
    }
}

Database::~Database() {
    for (const auto& [sql, statement] : m_statements) {
        sqlite3_finalize(statement);
    }
    sqlite3_close(m_handle);
}

int Database::open(const QByteArray& path, const char* schema) {
    sqlite3_close(std::exchange(m_handle, nullptr));
    const int status = sqlite3_open(path.constData(), &m_handle);
    sqlite3_busy_timeout(m_handle, kBusyPatienceMs);
    return status != SQLITE_OK ? status : sqlite3_exec(m_handle, schema, nullptr, nullptr, nullptr);
}

std::vector<Database::Row> Database::run(const char* sql, std::initializer_list<Value> values) {
    sqlite3_stmt*& statement = m_statements[sql];
    if (statement == nullptr) {
        sqlite3_prepare_v2(m_handle, sql, -1, &statement, nullptr);
    }
    for (int place = 1; const Value& value : values) {
        if (const auto* bytes = std::get_if<QByteArray>(&value)) {
            sqlite3_bind_blob64(statement, place++, bytes->constData(), bytes->size(), SQLITE_STATIC);
        } else {
            sqlite3_bind_int64(statement, place++, std::get<qint64>(value));
        }
    }
    std::vector<Row> rows;
    int status = sqlite3_step(statement);
    for (; status == SQLITE_ROW; status = sqlite3_step(statement)) {
        Row& row = rows.emplace_back();
        for (int column = 0; column < sqlite3_column_count(statement); ++column) {
            row.push_back(valueAt(statement, column));
        }
    }
    sqlite3_reset(statement);
    if (status != SQLITE_DONE) {
        qWarning("%s: %s", sql, sqlite3_errstr(status));
        rows.clear();
    }
    return rows;
}

qint64 Database::number(const char* sql, std::initializer_list<Value> values) {
    const std::vector<Row> rows = run(sql, values);
    return rows.empty() ? 0 : rows.front().number(0);
}

} // namespace stepwatch
