#include "models/store/point_block.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace stepwatch {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

/// Finds the notable points among those it is shown, which must come in ascending order of index.
class NotableSearch {
public:
    NotableSearch(std::span<const Point> points, std::size_t firstIndex)
        : m_points(points), m_lowestStep(points[firstIndex].step), m_highestStep(m_lowestStep) {
        // The first point fills the roles that no other takes: one notable too many does no harm.
        m_found.fill(static_cast<quint16>(firstIndex));
    }

    void consider(std::size_t index) {
        const Point& point = m_points[index];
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

    std::span<const Point> m_points;
    std::array<quint16, 8> m_found{};
    qint64 m_lowestStep;
    qint64 m_highestStep;
    double m_lowest = kInfinity;
    double m_lowestPositive = kInfinity;
    double m_highest = -kInfinity;
};

} // namespace

PointBlock::PointBlock(std::span<const Point> points)
    : m_steps(points, &Point::step), m_modeSteps(points, &Point::modeStep),
      m_wallTimes(points, &Point::wallTime), m_values(points, &Point::value),
      m_groupNotables((points.size() + kGroupSize - 1) / kGroupSize),
      m_size(static_cast<quint16>(points.size())) {
    NotableSearch inBlock(points, 0);
    for (std::size_t begin = 0; begin < points.size(); begin += kGroupSize) {
        NotableSearch inGroup(points, begin);
        const std::size_t end = std::min(begin + kGroupSize, points.size());
        for (std::size_t index = begin; index < end; ++index) {
            inGroup.consider(index);
        }
        quint64& mask = m_groupNotables[begin / kGroupSize];
        for (const quint16 index : inGroup.found()) {
            mask |= quint64{1} << (index - begin);
        }
        for (quint64 rest = mask; rest != 0; rest &= rest - 1) {
            inBlock.consider(begin + std::countr_zero(rest));
        }
    }
    m_lowestStep = inBlock.lowestStep();
    m_highestStep = inBlock.highestStep();
    m_notables = inBlock.found();
    std::ranges::sort(m_notables);
    m_notableCount = static_cast<quint16>(std::ranges::unique(m_notables).begin() - m_notables.begin());
}

} // namespace stepwatch
