#include "models/store/columns.h"

#include <algorithm>
#include <bit>

namespace stepwatch {

template <auto Field>
IntegerColumn IntegerColumn::plan(std::span<const Point> points, std::size_t offset) {
    const auto bits = [points](std::size_t index) { return std::bit_cast<quint64>(points[index].*Field); };
    IntegerColumn column;
    column.m_offset = static_cast<quint32>(offset);
    column.m_base = bits(0);
    column.m_strideOrMask = points.size() > 1 ? bits(1) - bits(0) : 0;
    const std::size_t last = points.size() - 1;
    quint64 unevenness = bits(last) ^ (bits(0) + column.m_strideOrMask * last);
    if (unevenness == 0) {
        quint64 expected = bits(0);
        for (std::size_t index = 0; index < last; ++index, expected += column.m_strideOrMask) {
            unevenness |= bits(index) ^ expected;
        }
    }
    if (unevenness == 0) {
        return column;
    }
    auto lowest = static_cast<qint64>(bits(0));
    qint64 highest = lowest;
    for (std::size_t index = 1; index < points.size(); ++index) {
        lowest = std::min(lowest, static_cast<qint64>(bits(index)));
        highest = std::max(highest, static_cast<qint64>(bits(index)));
    }
    column.m_base = static_cast<quint64>(lowest);
    column.m_width =
        static_cast<quint32>(std::bit_width(static_cast<quint64>(highest) - column.m_base) + 7) / 8;
    column.m_strideOrMask = ~quint64{0} >> (64 - 8 * column.m_width);
    return column;
}

template <auto Field>
void IntegerColumn::write(std::span<const Point> points, std::byte* bytes) const {
    const quint64 base = m_base; // locals, which the bytes cannot alias
    const std::size_t width = m_width;
    bytes += m_offset;
    for (const Point& point : points.first(width > 0 ? points.size() : 0)) {
        qToLittleEndian(std::bit_cast<quint64>(point.*Field) - base, bytes);
        bytes += width;
    }
}

template IntegerColumn IntegerColumn::plan<&Point::step>(std::span<const Point>, std::size_t);
template IntegerColumn IntegerColumn::plan<&Point::modeStep>(std::span<const Point>, std::size_t);
template IntegerColumn IntegerColumn::plan<&Point::wallTime>(std::span<const Point>, std::size_t);
template void IntegerColumn::write<&Point::step>(std::span<const Point>, std::byte*) const;
template void IntegerColumn::write<&Point::modeStep>(std::span<const Point>, std::byte*) const;
template void IntegerColumn::write<&Point::wallTime>(std::span<const Point>, std::byte*) const;

} // namespace stepwatch
