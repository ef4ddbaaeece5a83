#include "models/formats/events/histogram_proto.h"

#include "models/base/tr.h"
#include "models/formats/events/tensor_proto.h"
#include "models/formats/events/wire.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace stepwatch {
namespace {

/// Drops what cannot be drawn, and the empty buckets that writers pad both ends with.
void tidy(std::vector<Bucket>& buckets) {
    std::erase_if(buckets, [](const Bucket& bucket) {
        return !(bucket.count > 0) || !std::isfinite(bucket.count) || !std::isfinite(bucket.left) ||
               !std::isfinite(bucket.right) || bucket.right < bucket.left;
    });
    std::ranges::stable_sort(buckets, {}, &Bucket::left);
}

std::optional<double> ifFinite(double number) {
    return std::isfinite(number) ? std::optional(number) : std::nullopt;
}

} // namespace

Result<Distribution> parseHistogram(std::string_view message) {
    std::array<double, 5> totals{};
    std::vector<double> rightEdges;
    std::vector<double> counts;
    for (wire::Reader reader = wire::reader(message); reader.next();) {
        const uint32_t field = reader.tag();
        if (field <= totals.size() && reader.tag_and_type() == wire::fixed64(field)) {
            totals.at(field - 1) = reader.get_double();
        } else if (reader.tag_and_type() == wire::bytes(6) || reader.tag_and_type() == wire::bytes(7)) {
            std::ranges::copy(reader.get_packed_double(),
                              std::back_inserter(field == 6 ? rightEdges : counts));
        } else {
            reader.skip();
        }
    }
    if (rightEdges.size() != counts.size()) {
        return failure(Tr::tr("it has %1 edges for %2 buckets").arg(rightEdges.size()).arg(counts.size()));
    }
    const auto [minimum, maximum, count, sum, sumOfSquares] = totals;
    Distribution distribution{.count = count};
    for (std::size_t index = 0; index < counts.size(); ++index) {
        // The outer edges can lie far beyond the data: TensorFlow's last is near the largest double.
        const auto withinData = [low = minimum, high = maximum](double edge) {
            return std::max(std::min(edge, high), low);
        };
        distribution.buckets.push_back({withinData(index == 0 ? minimum : rightEdges[index - 1]),
                                        withinData(rightEdges[index]), counts[index]});
    }
    tidy(distribution.buckets);
    if (count > 0) {
        const double mean = sum / count;
        const double variance = sumOfSquares / count - mean * mean;
        distribution.statistics = {ifFinite(minimum), ifFinite(maximum), ifFinite(mean),
                                   ifFinite(std::sqrt(std::max(variance, 0.0))),
                                   ifFinite(std::sqrt(sumOfSquares))};
    }
    return distribution;
}

Result<Distribution> histogramFromRows(const Tensor& rows) {
    const Result<qint64> size = rows.checkedSize();
    if (!size) {
        return failure(size.error());
    }
    if (!rows.isNumeric() || *size % 3 != 0) {
        return failure(Tr::tr("it is not a table of edges and counts"));
    }
    Distribution distribution;
    for (qint64 first = 0; first < *size; first += 3) {
        std::array<double, 3> row{};
        rows.copyElements(first, row);
        distribution.buckets.push_back({row[0], row[1], row[2]});
    }
    tidy(distribution.buckets);
    for (const Bucket& bucket : distribution.buckets) {
        distribution.count += bucket.count;
    }
    if (!distribution.buckets.empty()) {
        distribution.statistics.minimum = distribution.buckets.front().left;
        distribution.statistics.maximum = distribution.buckets.back().right;
    }
    return distribution;
}

} // namespace stepwatch
