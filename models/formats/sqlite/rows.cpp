#include "models/formats/sqlite/rows.h"

#include <QHashFunctions>

#include <bit>

namespace stepwatch {

bool Rows::Row::isNumber(std::size_t column) const {
    return cell(column).type == Cell::Type::Integer || cell(column).type == Cell::Type::Real;
}

qint64 Rows::Row::integer(std::size_t column) const {
    if (cell(column).type == Cell::Type::Integer) {
        return cell(column).bits;
    }
    const double value = real(column);
    return qAbs(value) < 9e18 ? static_cast<qint64>(value) : 0;
}

double Rows::Row::real(std::size_t column) const {
    const Cell& own = cell(column);
    return own.type == Cell::Type::Real      ? std::bit_cast<double>(own.bits)
           : own.type == Cell::Type::Integer ? static_cast<double>(own.bits)
                                             : 0;
}

std::string_view Rows::Row::bytes(std::size_t column) const {
    const Cell& own = cell(column);
    return own.type == Cell::Type::Bytes ? std::string_view(m_rows.m_bytes).substr(own.bits, own.length)
                                         : std::string_view();
}

QString Rows::Row::text(std::size_t column) const {
    return QString::fromUtf8(QByteArrayView(bytes(column)));
}

std::size_t Rows::Row::fingerprint() const {
    std::size_t hash = qHash(id());
    for (std::size_t column = 0; column + 1 < m_rows.m_width; ++column) {
        const std::string_view content = bytes(column);
        hash = cell(column).type == Cell::Type::Bytes
                   ? qHashMulti(hash, std::hash<std::string_view>()(content))
                   : qHashMulti(hash, static_cast<quint32>(cell(column).type), cell(column).bits);
    }
    return hash;
}

void Rows::addReal(double value) {
    m_cells.push_back({Cell::Type::Real, 0, std::bit_cast<qint64>(value)});
}

void Rows::addBytes(std::string_view bytes) {
    m_cells.push_back({Cell::Type::Bytes, static_cast<quint32>(bytes.size()), std::ssize(m_bytes)});
    m_bytes += bytes;
}

} // namespace stepwatch
