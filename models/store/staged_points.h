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
        m_measures.push_back({point.wallTime, point.value});
    }

    std::size_t size() const { return m_measures.size(); }
    void prefetchEnd() const { __builtin_prefetch(m_measures.data() + size(), 1); }
    /// Moves them into `points`.
    void take(std::vector<Point>& points);

private:
    struct Measure {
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
