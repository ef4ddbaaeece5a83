#include "models/store/point_block.h"

#include "models/base/memory.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <experimental/simd>
#include <limits>

namespace stepwatch {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

/// Finds the notable points among those it is shown, which must come in ascending order of index.
class NotableSearch {
public:
    NotableSearch(const PointBlock& block, std::size_t firstIndex)
        : m_block(block), m_lowestStep(block.step(firstIndex)), m_highestStep(m_lowestStep) {
        // The first point fills the roles that no other takes: one notable too many does no harm.
        m_found.fill(static_cast<quint16>(firstIndex));
    }

    static std::array<quint16, 8> among(const PointBlock& block, std::size_t begin, std::size_t end) {
        NotableSearch search(block, begin);
        for (std::size_t index = begin; index < end; ++index) {
            search.consider(index);
        }
        return search.found();
    }

    void consider(std::size_t index) {
        const Point point{.step = m_block.step(index), .value = m_block.value(index)};
        const auto takeIf = [&](bool better, Role role, auto& best, auto candidate) {
            m_found[role] = better ? static_cast<quint16>(index) : m_found[role];
            best = better ? candidate : best;
        };
        takeIf(point.step < m_lowestStep, LowestStep, m_lowestStep, point.step);
        takeIf(point.step >= m_highestStep, HighestStep, m_highestStep, point.step);
        if (std::isfinite(point.value)) [[likely]] {
            takeIf(point.value < m_lowest, Lowest, m_lowest, point.value);
            takeIf(point.value > m_highest, Highest, m_highest, point.value);
            takeIf(point.value > 0 && point.value < m_lowestPositive, LowestPositive, m_lowestPositive,
                   point.value);
        } else {
            m_found[std::isnan(point.value) ? NotANumber
                    : point.value > 0       ? PlusInfinity
                                            : MinusInfinity] = static_cast<quint16>(index);
        }
    }

    const std::array<quint16, 8>& found() const { return m_found; }
    qint64 lowestStep() const { return m_lowestStep; }
    qint64 highestStep() const { return m_highestStep; }

private:
    enum Role {
        LowestStep,
        HighestStep,
        Lowest,
        LowestPositive,
        Highest,
        NotANumber,
        PlusInfinity,
        MinusInfinity
    };

    const PointBlock& m_block;
    std::array<quint16, 8> m_found{};
    qint64 m_lowestStep;
    qint64 m_highestStep;
    double m_lowest = kInfinity;
    double m_lowestPositive = kInfinity;
    double m_highest = -kInfinity;
};

template <class Real>
using Lanes = std::experimental::native_simd<Real>;

/// Of finite values. Places are tracked as reals, so that they fit the same lanes.
template <class Real>
[[gnu::flatten]] PointBlock::Extremes scan(const Real* values, std::size_t begin, std::size_t end) {
    constexpr std::size_t kWidth = Lanes<Real>::size();
    const auto first = static_cast<quint16>(begin);
    PointBlock::Extremes found{values[begin], values[begin], first, first};
    if (end - begin >= 2 * kWidth) {
        Lanes<Real> places([first](std::size_t lane) { return static_cast<Real>(first + lane); });
        Lanes<Real> lows(values + begin, std::experimental::element_aligned);
        Lanes<Real> highs = lows;
        Lanes<Real> lowPlaces = places;
        Lanes<Real> highPlaces = places;
        for (begin += kWidth; begin + kWidth <= end; begin += kWidth) {
            const Lanes<Real> next(values + begin, std::experimental::element_aligned);
            places += static_cast<Real>(kWidth);
            where(next < lows, lowPlaces) = places;
            where(next > highs, highPlaces) = places;
            lows = min(lows, next);
            highs = max(highs, next);
        }
        const Real lowest = hmin(lows);
        const Real highest = hmax(highs);
        where(lows != lowest, lowPlaces) = static_cast<Real>(PointBlock::kCapacity);
        where(highs != highest, highPlaces) = static_cast<Real>(PointBlock::kCapacity);
        found = {lowest, highest, static_cast<quint16>(hmin(lowPlaces)),
                 static_cast<quint16>(hmin(highPlaces))};
    }
    for (; begin < end; ++begin) {
        found.include(
            {values[begin], values[begin], static_cast<quint16>(begin), static_cast<quint16>(begin)});
    }
    return found;
}

template <class Real>
bool areFinite(const Real* values, std::size_t count) {
    Lanes<Real> zeros = 0; // unless one is not finite
    std::size_t index = 0;
    for (; index + zeros.size() <= count; index += zeros.size()) {
        zeros += Lanes<Real>(values + index, std::experimental::element_aligned) * 0;
    }
    return reduce(zeros) == 0 &&
           std::all_of(values + index, values + count, [](Real value) { return std::isfinite(value); });
}

} // namespace

void PointBlock::Extremes::include(const Extremes& later) {
    lowestAt = later.lowest < lowest ? later.lowestAt : lowestAt;
    highestAt = later.highest > highest ? later.highestAt : highestAt;
    lowest = std::min(lowest, later.lowest);
    highest = std::max(highest, later.highest);
}

PointBlock::PointBlock(std::span<const Point> points)
    : m_steps(points, &Point::step), m_modeSteps(points, &Point::modeStep),
      m_wallTimes(points, &Point::wallTime), m_values(points, &Point::value),
      m_size(static_cast<quint16>(points.size())),
      m_ascends(std::ranges::adjacent_find(points, std::greater_equal(), &Point::step) == points.end()) {
    index();
}

PointBlock::PointBlock(const PointBlock& other, std::span<const double> values)
    : m_steps(other.m_steps), m_modeSteps(other.m_modeSteps), m_wallTimes(other.m_wallTimes),
      m_values(values), m_size(other.m_size), m_ascends(other.m_ascends) {
    index();
}

void PointBlock::copyValues(std::span<double> values) const {
    m_values.visit([&](const auto* own) { std::copy_n(own, size(), values.begin()); });
}

PointBlock::Extremes PointBlock::extremes(std::size_t begin, std::size_t end) const {
    if (end - begin == size()) {
        return m_extremes;
    }
    Extremes found{kInfinity, -kInfinity};
    while (begin < end) {
        const std::size_t partEnd = std::min(end, (begin / kGroupSize + 1) * kGroupSize);
        const Extremes& group = m_groups[begin / kGroupSize].extremes;
        const auto holds = [&](std::size_t place) { return place >= begin && place < partEnd; };
        if (holds(group.lowestAt) && holds(group.highestAt)) {
            found.include(group);
        } else if (group.lowest < found.lowest || group.highest > found.highest) {
            found.include(m_values.visit([&](const auto* values) { return scan(values, begin, partEnd); }));
        }
        begin = partEnd;
    }
    return found;
}

void PointBlock::prefetchValues(std::size_t begin, std::size_t end) const {
    m_values.visit([&](const auto* values) { prefetch(values + begin, end - begin); });
}

void PointBlock::prefetchIndex() const {
    prefetch(m_groups.data(), m_groups.size());
}

void PointBlock::index() {
    m_isPlain = m_ascends && m_values.visit([this](const auto* values) { return areFinite(values, size()); });
    m_groups.resize((size() + kGroupSize - 1) / kGroupSize);
    m_extremes = {kInfinity, -kInfinity};
    for (std::size_t begin = 0; begin < size(); begin += kGroupSize) {
        const std::size_t end = std::min(begin + kGroupSize, size());
        Group& group = m_groups[begin / kGroupSize];
        if (m_isPlain) {
            group.extremes = m_values.visit([&](const auto* values) { return scan(values, begin, end); });
            m_extremes.include(group.extremes);
        }
        // With both signs, the lowest positive value is yet another.
        const bool areEnough = m_isPlain && (group.extremes.lowest > 0 || group.extremes.highest <= 0);
        const std::array<quint16, 8> notables =
            areEnough ? std::array<quint16, 8>{static_cast<quint16>(begin), static_cast<quint16>(end - 1),
                                               group.extremes.lowestAt, group.extremes.highestAt}
                      : NotableSearch::among(*this, begin, end);
        for (const quint16 place : std::span(notables).first(areEnough ? 4 : notables.size())) {
            group.notables |= quint64{1} << (place - begin);
        }
    }
    NotableSearch inBlock(*this, 0);
    const bool extremesAreEnough = m_isPlain && m_extremes.lowest > 0;
    if (extremesAreEnough) {
        const auto [earlier, later] = std::minmax(m_extremes.lowestAt, m_extremes.highestAt);
        for (const std::size_t place : {std::size_t{earlier}, std::size_t{later}, size() - 1}) {
            inBlock.consider(place);
        }
    }
    for (std::size_t group = 0; group < m_groups.size() && !extremesAreEnough; ++group) {
        for (quint64 rest = m_groups[group].notables; rest != 0; rest &= rest - 1) {
            inBlock.consider(group * kGroupSize + std::countr_zero(rest));
        }
    }
    m_lowestStep = inBlock.lowestStep();
    m_highestStep = inBlock.highestStep();
    m_notables = inBlock.found();
    std::ranges::sort(m_notables);
    m_notableCount = static_cast<quint16>(std::ranges::unique(m_notables).begin() - m_notables.begin());
}

} // namespace stepwatch
