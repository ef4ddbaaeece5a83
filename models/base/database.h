#pragma once

#include <QByteArray>
#include <QString>

#include <map>
#include <memory>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace stepwatch {

/// A thin cover for SQLite, for data that can be fetched again: a statement that fails is logged and gives no
/// rows. One thread at a time uses it.
class Database {
public:
    using Value = std::variant<qint64, QByteArray>;

    struct Row : std::vector<Value> {
        qint64 number(std::size_t column) const { return std::get<qint64>(at(column)); }
        const QByteArray& bytes(std::size_t column) const { return std::get<QByteArray>(at(column)); }
    };

    /// Runs `schema`. A damaged file is replaced, and one that cannot be had gives way to a temporary one.
    Database(const QString& path, const char* schema);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// `sql` must be a literal, since it is prepared once for its address. Null reads as 0.
    std::vector<Row> run(const char* sql, std::initializer_list<Value> values = {});
    /// The first column of the first row, or 0.
    qint64 number(const char* sql, std::initializer_list<Value> values = {});

private:
    int open(const QByteArray& path, const char* schema);

    sqlite3* m_handle = nullptr;
    std::map<const char*, sqlite3_stmt*> m_statements;
};

} // namespace stepwatch
