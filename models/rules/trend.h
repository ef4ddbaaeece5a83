#pragma once

#include "models/store/point.h"

#include <span>
#include <vector>

namespace stepwatch {

/// A metric of any length in at most 64 stretches of equally many points, so that judging it costs the same
/// however long it is. Points that are not finite are left out, and a way back in steps drops what it
/// supersedes.
class Trend {
public:
    struct Stretch {
        double count = 0;
        double mean = 0;
        qint64 firstStep = 0;
        qint64 lastStep = 0;
        /// Of the differences between neighbouring points, which tell the noise whatever the slope.
        double squaredJumps = 0;

        /// The standard deviation of one point.
        double noise() const;
        /// The standard error of the mean.
        double error() const;
        void absorb(const Stretch& next);
    };

    /// By how many errors two means must differ. A run is judged again and again, and few stretches tell its
    /// noise badly.
    static double errorsFor(std::size_t stretches) { return 3.5 + 24 / static_cast<double>(stretches); }

    void add(const Point& point);

    std::size_t size() const { return m_stretches.size(); }
    bool empty() const { return m_stretches.empty(); }
    /// Stretches `[begin, end)` as one.
    Stretch over(std::size_t begin, std::size_t end) const;
    /// Where the lowest `length` stretches in a row begin.
    std::size_t lowestAt(std::size_t length) const;
    /// Where it stands at that step, along the line through the middles of the stretches.
    double levelAt(double step) const;
    /// The mean of its first three points.
    double start() const { return m_start.mean; }

private:
    std::vector<Stretch> m_stretches;
    double m_pointsEach = 1;
    double m_previous = 0;
    Stretch m_start;
};

} // namespace stepwatch
