#pragma once

#include <QString>

#include <string>
#include <string_view>
#include <vector>

namespace stepwatch {

/// Rows that were copied out of a table, each with its rowid and the same number of columns.
class Rows {
    struct Cell {
        enum class Type : quint32 { Null, Integer, Real, Bytes };

        Type type = Type::Null;
        quint32 length = 0;
        /// The number, or where the bytes begin.
        qint64 bits = 0;
    };

public:
    /// Valid while its Rows stay as they are. A value of another type reads as 0, or as empty.
    class Row {
    public:
        qint64 id() const { return m_cells[0].bits; }
        bool isNumber(std::size_t column) const;
        qint64 integer(std::size_t column) const;
        double real(std::size_t column) const;
        /// Of a text or a blob.
        std::string_view bytes(std::size_t column) const;
        QString text(std::size_t column) const;
        /// Differs between rows that differ.
        std::size_t fingerprint() const;

    private:
        friend class Rows;
        Row(const Rows& rows, std::size_t index)
            : m_rows(rows), m_cells(&rows.m_cells[index * rows.m_width]) {}
        const Cell& cell(std::size_t column) const { return m_cells[column + 1]; }

        const Rows& m_rows;
        const Cell* m_cells;
    };

    explicit Rows(std::size_t columns = 0) : m_width(columns + 1) {}

    std::size_t size() const { return m_cells.size() / m_width; }
    Row operator[](std::size_t index) const { return {*this, index}; }
    qint64 byteSize() const { return std::ssize(m_cells) * qint64{sizeof(Cell)} + std::ssize(m_bytes); }

    /// A row is added as its id and then each of its columns.
    void addNull() { m_cells.emplace_back(); }
    void addInteger(qint64 value) { m_cells.push_back({Cell::Type::Integer, 0, value}); }
    void addReal(double value);
    void addBytes(std::string_view bytes);
    void keepFirst(std::size_t count) { m_cells.resize(count * m_width); }

private:
    std::size_t m_width;
    std::vector<Cell> m_cells;
    std::string m_bytes;
};

} // namespace stepwatch
