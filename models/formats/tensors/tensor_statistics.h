#pragma once

#include "models/base/result.h"
#include "models/formats/tensors/histogram.h"

#include <limits>
#include <span>
#include <stop_token>

namespace stepwatch {

struct TensorValues;

struct ElementCounts {
    qint64 zeros = 0;
    qint64 notANumber = 0;
    qint64 infinite = 0;
};

/// The statistics of numbers that come in blocks. Sums are scaled, so values near the limits of a double do
/// not overflow.
class Moments {
public:
    void add(std::span<const double> block);

    const ElementCounts& counts() const { return m_counts; }
    qint64 finiteCount() const { return m_finite; }
    Statistics statistics() const;
    /// NaN if no element is finite.
    double meanMagnitude() const { return static_cast<double>(m_magnitudes / m_finite); }

private:
    ElementCounts m_counts;
    qint64 m_finite = 0;
    double m_lowest = std::numeric_limits<double>::infinity();
    double m_highest = -std::numeric_limits<double>::infinity();
    long double m_sum = 0;
    long double m_magnitudes = 0;
    long double m_squares = 0;
    /// About the mean.
    long double m_squaredDeviations = 0;
};

struct TensorStatistics {
    Distribution distribution;
    ElementCounts counts;
};

constexpr int kHistogramBuckets = 48;

/// Reads the values twice. Blocks.
Result<TensorStatistics> statisticsOf(const TensorValues& values, const std::stop_token& stop);

} // namespace stepwatch
