#include "models/formats/tensors/tensor_statistics.h"

#include "models/formats/tensors/tensor_values.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>

namespace stepwatch {
namespace {

/// A power of two, so that multiplying by it is exact.
double inverseScaleOf(double low, double high) {
    const double largest = std::max({std::abs(low), std::abs(high), std::numeric_limits<double>::min()});
    return std::ldexp(1.0, -std::ilogb(largest));
}

std::vector<Bucket> emptyBuckets(double low, double high, qint64 count, bool integers) {
    // Few enough integers get a bucket each, so that class labels do not fall between bars.
    constexpr double kExactIntegers = 1e15;
    int bucketCount = static_cast<int>(std::clamp<double>(2 * std::sqrt(count), 8, kHistogramBuckets));
    if (integers && high - low < kHistogramBuckets && std::abs(low) < kExactIntegers) {
        bucketCount = static_cast<int>(high - low) + 1;
        low -= 0.5;
        high += 0.5;
    }
    return evenBuckets({{low, high, 0}}, bucketCount);
}

} // namespace

void Moments::add(std::span<const double> block) {
    double low = std::numeric_limits<double>::infinity();
    double high = -low;
    qint64 count = 0;
    qint64 zeros = 0;
    for (const double element : block) {
        if (std::isfinite(element)) [[likely]] {
            low = std::min(low, element);
            high = std::max(high, element);
            zeros += element == 0 ? 1 : 0;
            ++count;
        } else {
            ++(std::isnan(element) ? m_counts.notANumber : m_counts.infinite);
        }
    }
    if (count == 0) {
        return;
    }
    const double shrink = inverseScaleOf(low, high);
    // Deviations are taken from the middle, so that a large offset does not swallow a small spread.
    const double middle = std::midpoint(low * shrink, high * shrink);
    double sum = 0;
    double magnitudes = 0;
    double squares = 0;
    double deviations = 0;
    double squaredDeviations = 0;
    for (const double element : block) {
        if (std::isfinite(element)) [[likely]] {
            const double scaled = element * shrink;
            sum += scaled;
            magnitudes += std::abs(scaled);
            squares += scaled * scaled;
            deviations += scaled - middle;
            squaredDeviations += (scaled - middle) * (scaled - middle);
        }
    }
    const long double scale = 1.0L / shrink;
    const long double shift = m_finite == 0 ? 0 : sum * scale / count - m_sum / m_finite;
    m_squaredDeviations +=
        std::max(0.0, squaredDeviations - deviations * deviations / double(count)) * scale * scale +
        shift * shift * count * m_finite / (count + m_finite);
    m_sum += sum * scale;
    m_magnitudes += magnitudes * scale;
    m_squares += squares * scale * scale;
    m_lowest = std::min(m_lowest, low);
    m_highest = std::max(m_highest, high);
    m_counts.zeros += zeros;
    m_finite += count;
}

Statistics Moments::statistics() const {
    if (m_finite == 0) {
        return {};
    }
    return {m_lowest, m_highest, static_cast<double>(m_sum / m_finite),
            m_lowest == m_highest ? 0 : static_cast<double>(std::sqrt(m_squaredDeviations / m_finite)),
            static_cast<double>(std::sqrt(m_squares))};
}

Result<TensorStatistics> statisticsOf(const TensorValues& values, const std::stop_token& stop) {
    Moments moments;
    if (const Result<> read =
            values.forEachBlock(stop, [&moments](TensorValues::Block block) { moments.add(block); });
        !read) {
        return failure(read.error());
    }
    TensorStatistics result{{{}, moments.statistics(), static_cast<double>(moments.finiteCount())},
                            moments.counts()};
    if (moments.finiteCount() == 0) {
        return result;
    }
    const double low = *result.distribution.statistics.minimum;
    const double high = *result.distribution.statistics.maximum;
    std::vector<Bucket>& buckets = result.distribution.buckets;
    buckets = emptyBuckets(low, high, moments.finiteCount(),
                           values.tensor.isInteger() && (!values.other || values.other->isInteger()));
    const double shrink = inverseScaleOf(buckets.front().left, buckets.back().right);
    const double firstEdge = buckets.front().left * shrink;
    const double bucketsPerUnit =
        static_cast<double>(buckets.size()) / (buckets.back().right * shrink - firstEdge);
    const auto count = [&, last = static_cast<double>(buckets.size() - 1)](TensorValues::Block block) {
        for (const double element : block) {
            if (std::isfinite(element)) {
                // One bucket of no width makes the product NaN, which std::min passes over. The file may have
                // changed since the first pass.
                ++buckets[static_cast<std::size_t>(
                              std::max(0.0, std::min(last, (element * shrink - firstEdge) * bucketsPerUnit)))]
                      .count;
            }
        }
    };
    return values.forEachBlock(stop, count).map([&result] { return result; });
}

} // namespace stepwatch
