#include "models/store/columns.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

namespace stepwatch {
namespace {

template <class Stored, class Projection>
std::vector<Stored> gather(std::span<const Point> points, Projection project) {
    std::vector<Stored> values(points.size());
    std::ranges::transform(points, values.begin(), [&](const Point& point) {
        return static_cast<Stored>(std::invoke(project, point));
    });
    return values;
}

template <class Stored, class Item, class Projection>
std::shared_ptr<const void> shared(std::span<const Item> items, Projection project) {
    const auto values = std::make_shared_for_overwrite<Stored[]>(items.size());
    std::ranges::transform(items, values.get(),
                           [&](const Item& item) { return static_cast<Stored>(std::invoke(project, item)); });
    return values;
}

bool fitsFloat(double value) {
    return static_cast<float>(value) == value || std::isnan(value);
}

} // namespace

IntegerColumn::IntegerColumn(std::span<const Point> points, qint64 Point::* field) {
    const auto bits = [&](std::size_t index) { return static_cast<quint64>(points[index].*field); };
    const quint64 stride = points.size() > 1 ? bits(1) - bits(0) : 0;
    std::size_t evenCount = 1;
    while (evenCount < points.size() && bits(evenCount) - bits(evenCount - 1) == stride) {
        ++evenCount;
    }
    if (evenCount == points.size()) {
        m_base = bits(0);
        m_offsets = EvenlySpaced{stride};
        return;
    }
    const auto [lowest, highest] = std::ranges::minmax(points, {}, field);
    m_base = static_cast<quint64>(lowest.*field);
    const auto offset = [&](const Point& point) { return static_cast<quint64>(point.*field) - m_base; };
    if (offset(highest) <= std::numeric_limits<quint16>::max()) {
        m_offsets = gather<quint16>(points, offset);
    } else if (offset(highest) <= std::numeric_limits<quint32>::max()) {
        m_offsets = gather<quint32>(points, offset);
    } else {
        m_offsets = gather<quint64>(points, offset);
    }
}

RealColumn::RealColumn(std::span<const Point> points, double Point::* field)
    : m_hasFloats(
          std::ranges::all_of(points, [field](const Point& point) { return fitsFloat(point.*field); })) {
    m_values = m_hasFloats ? shared<float>(points, field) : shared<double>(points, field);
}

RealColumn::RealColumn(std::span<const double> values) : m_values(shared<double>(values, std::identity())) {}

} // namespace stepwatch
