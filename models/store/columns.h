#pragma once

#include "models/store/point.h"

#include <memory>
#include <span>
#include <variant>
#include <vector>

namespace stepwatch {

/// One integer field of some points, in the narrowest form that loses nothing. Evenly spaced values, which
/// steps nearly always are, take no space at all.
class IntegerColumn {
public:
    IntegerColumn(std::span<const Point> points, qint64 Point::* field);

    qint64 operator[](std::size_t index) const {
        const auto offset = [index](const auto& offsets) -> quint64 { return offsets[index]; };
        return static_cast<qint64>(m_base + std::visit(offset, m_offsets));
    }

private:
    struct EvenlySpaced {
        quint64 stride;
        quint64 operator[](std::size_t index) const { return stride * index; }
    };

    // Unsigned, so that differences between steps of any size wrap instead of overflowing.
    quint64 m_base = 0;
    std::variant<EvenlySpaced, std::vector<quint16>, std::vector<quint32>, std::vector<quint64>> m_offsets;
};

/// One real field of some points: floats if that loses nothing, else doubles. Copies share them.
class RealColumn {
public:
    RealColumn(std::span<const Point> points, double Point::* field);
    explicit RealColumn(std::span<const double> values);

    /// Calls `use` with a pointer to the floats or the doubles.
    template <class Use>
    auto visit(Use use) const {
        return m_hasFloats ? use(static_cast<const float*>(m_values.get()))
                           : use(static_cast<const double*>(m_values.get()));
    }

    double operator[](std::size_t index) const {
        return visit([index](const auto* values) -> double { return values[index]; });
    }

private:
    std::shared_ptr<const void> m_values;
    bool m_hasFloats = false;
};

} // namespace stepwatch
