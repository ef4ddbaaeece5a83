#pragma once

#include "models/store/point.h"

#include <vector>

namespace stepwatch {

/// Points that wait to be packed. Evenly spaced steps take no room, since loading mostly waits for this
/// memory.
class StagedPoints {
public:
    [[gnu::always_inline]] void add(const Point& point) {
        if (static_cast<quint64>(point.step) != m_nextStep || point.modeStep != m_modeStep ||
            m_measures.empty()) [[unlikely]] {
            breakStride(point.step, point.modeStep);
        }
        m_nextStep += m_stride;
        m_measures.emplace_back(point.wallTime, point.value);
    }

    /// Adds `pointAt(index)` for indices below `most`, while the steps go on rising as they did. Returns how
    /// many those were.
    template <class PointAt>
    [[gnu::always_inline]] std::size_t addWhileEven(std::size_t most, PointAt pointAt) {
        constexpr quint64 kLargest = quint64{1} << 50; // so that no step of a block wraps
        const quint64 stride = m_stride;
        const qint64 modeStep = m_modeStep;
        quint64 step = m_nextStep;
        if (m_measures.empty() || stride > kLargest || step > kLargest) {
            return 0;
        }
        const std::size_t before = size();
        m_measures.resize(before + most);
        Measure* added = m_measures.data() + before;
        std::size_t count = 0;
        for (; count < most; ++count, step += stride) {
            const Point point = pointAt(count);
            if (static_cast<quint64>(point.step) != step || point.modeStep != modeStep) {
                break;
            }
            added[count] = {point.wallTime, point.value};
        }
        m_measures.resize(before + count);
        m_nextStep = step;
        return count;
    }

    std::size_t size() const { return m_measures.size(); }
    void prefetchEnd() const { __builtin_prefetch(m_measures.data() + size(), 1); }
    /// Moves them into `points`.
    void take(std::vector<Point>& points);

private:
    struct Measure {
        // NOLINTNEXTLINE(modernize-use-equals-default,cppcoreguidelines-pro-type-member-init): no zeroing
        Measure() {}
        Measure(double time, double number) : wallTime(time), value(number) {}

        double wallTime;
        double value;
    };

    /// The points from `begin` on. Unsigned, so that steps of any size wrap instead of overflowing.
    struct Stretch {
        std::size_t begin;
        quint64 step;
        quint64 stride;
        qint64 modeStep;
    };

    void breakStride(qint64 step, qint64 modeStep);

    std::vector<Measure> m_measures;
    /// Of the last stretch.
    quint64 m_nextStep = 0;
    quint64 m_stride = 0;
    qint64 m_modeStep = 0;
    std::vector<Stretch> m_stretches;
};

} // namespace stepwatch
