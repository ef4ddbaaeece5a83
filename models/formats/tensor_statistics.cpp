#include "models/formats/tensor_statistics.h"

#include "models/formats/tensor.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>

namespace stepwatch {
namespace {

template <class Visitor>
void forEachElement(const Tensor& tensor, qint64 size, Visitor visit) {
    std::array<double, 1024> buffer{};
    for (qint64 first = 0; first < size; first += std::ssize(buffer)) {
        const auto piece = std::span(buffer).first(std::min<qint64>(std::ssize(buffer), size - first));
        tensor.copyElements(first, piece);
        std::ranges::for_each(piece, std::ref(visit));
    }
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

TensorStatistics statisticsOf(const Tensor& tensor, qint64 size) {
    TensorStatistics result;
    double low = std::numeric_limits<double>::infinity();
    double high = -low;
    forEachElement(tensor, size, [&](double element) {
        if (std::isfinite(element)) {
            low = std::min(low, element);
            high = std::max(high, element);
            result.counts.zeros += element == 0 ? 1 : 0;
        } else {
            ++(std::isnan(element) ? result.counts.notANumber : result.counts.infinite);
        }
    });
    const qint64 finiteCount = size - result.counts.notANumber - result.counts.infinite;
    if (finiteCount == 0) {
        return result;
    }

    // A power of two, so that dividing by it is exact.
    const double largest = std::max(std::abs(low), std::abs(high));
    const double scale = largest > 0 ? std::exp2(std::ilogb(largest)) : 1;
    // Deviations are taken from the middle, so that a large offset does not swallow a small spread.
    const double middle = std::midpoint(low / scale, high / scale);
    std::vector<Bucket> buckets = emptyBuckets(low, high, finiteCount, tensor.isInteger());
    const double firstEdge = buckets.front().left / scale;
    const double bucketsPerUnit =
        static_cast<double>(buckets.size()) / (buckets.back().right / scale - firstEdge);
    double sum = 0;
    double squares = 0;
    double deviations = 0;
    double squaredDeviations = 0;
    forEachElement(tensor, size, [&](double element) {
        if (std::isfinite(element)) {
            const double scaled = element / scale;
            sum += scaled;
            squares += scaled * scaled;
            deviations += scaled - middle;
            squaredDeviations += (scaled - middle) * (scaled - middle);
            // One bucket of no width makes the product NaN, which std::min passes over.
            const double position =
                std::min(static_cast<double>(buckets.size() - 1), (scaled - firstEdge) * bucketsPerUnit);
            ++buckets[static_cast<std::size_t>(position)].count;
        }
    });
    const auto count = static_cast<double>(finiteCount);
    const double variance = std::max(0.0, (squaredDeviations - deviations * deviations / count) / count);
    result.distribution = {
        std::move(buckets),
        {low, high, sum / count * scale, std::sqrt(variance) * scale, std::sqrt(squares) * scale},
        count};
    return result;
}

} // namespace stepwatch
