#pragma once

#include "models/store/scalar_series.h"

#include <array>

namespace stepwatch {

struct Smoothing {
    /// Of TensorBoard's debiased moving average; 0 for none.
    double weight = 0;
    /// Above 1, the mean of that many points up to each, in place of the moving average.
    int window = 0;

    bool isOn() const { return weight > 0 || window > 1; }
    bool operator==(const Smoothing&) const = default;
};

/// Smooths over every point, and afresh for each branch. Non-finite values pass through and leave the average
/// alone.
class SmoothedSeries {
public:
    /// How many points `update` would have to visit.
    std::size_t pendingPoints(const ScalarSeries& source, const Smoothing& smoothing) const;
    /// Smooths only the new points if `source` grew from the last one and the smoothing is the same.
    void update(const ScalarSeries& source, const Smoothing& smoothing);

    /// Point for point, the source as of the last update.
    const ScalarSeries& series() const { return m_series; }

private:
    class MovingAverage {
    public:
        void smooth(std::span<double> values, double weight);

    private:
        using Four = std::array<double, 4>;

        /// As of the last four that were complete.
        double m_average = 0;
        Four m_pulls{};
        std::size_t m_pullCount = 0;
        double m_weightToTheCount = 1;
    };

    /// Never subtracts, so a huge spike leaves no rounding error behind once it is out of the window.
    class WindowMean {
    public:
        double add(double value, std::size_t window);

    private:
        std::vector<double> m_newer;
        long double m_newerSum = 0;
        /// The last is the sum of all older values, and each before it lacks the oldest of those.
        std::vector<long double> m_olderSums;
        std::size_t m_repeats = 0;
        double m_last = 0;
    };

    bool continues(const ScalarSeries& source, const Smoothing& smoothing) const;

    ScalarSeries m_series;
    quint64 m_sourceLineage = 0;
    Smoothing m_smoothing;
    /// By branch.
    std::vector<std::pair<MovingAverage, WindowMean>> m_averages;
};

} // namespace stepwatch
