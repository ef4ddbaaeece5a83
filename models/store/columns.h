#pragma once

#include "models/store/point.h"

#include <QtEndian>

#include <cstddef>
#include <span>

namespace stepwatch {

/// How one field of some points lies in the bytes of their block, in as few as lose nothing. Evenly spaced
/// values, which steps nearly always are, take none. Times count by their bits, of which neighbours share
/// most.
class IntegerColumn {
public:
    /// A value is read as a whole word, so this many bytes follow the last.
    static constexpr std::size_t kSlack = sizeof(quint64);

    /// `Field` is a member of Point. The column will start at `offset`.
    template <auto Field>
    static IntegerColumn plan(std::span<const Point> points, std::size_t offset);
    /// Columns must be written in their order, since each overwrites the start of the next.
    template <auto Field>
    void write(std::span<const Point> points, std::byte* bytes) const;

    bool isEven() const { return m_width == 0; }
    std::size_t end(std::size_t count) const { return m_offset + m_width * count; }

    qint64 at(const std::byte* bytes, std::size_t index) const {
        if (m_width == 0) {
            return static_cast<qint64>(m_base + m_strideOrMask * index);
        }
        return static_cast<qint64>(
            m_base + (qFromLittleEndian<quint64>(bytes + m_offset + m_width * index) & m_strideOrMask));
    }

private:
    // Unsigned, so that differences between steps of any size wrap instead of overflowing.
    quint64 m_base = 0;
    quint64 m_strideOrMask = 0;
    quint32 m_offset = 0;
    quint32 m_width = 0;
};

} // namespace stepwatch
