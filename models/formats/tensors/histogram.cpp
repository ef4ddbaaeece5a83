#include "models/formats/tensors/histogram.h"

#include <algorithm>
#include <cmath>

namespace stepwatch {

std::vector<Bucket> evenBuckets(const std::vector<Bucket>& buckets, int count) {
    if (buckets.empty()) {
        return {};
    }
    const double low = buckets.front().left;
    const double high = std::ranges::max(buckets, {}, &Bucket::right).right;
    std::vector<Bucket> even(high > low ? count : 1);
    for (std::size_t index = 0; index < even.size(); ++index) {
        const auto edge = [&](std::size_t number) {
            return std::lerp(low, high, double(number) / double(even.size()));
        };
        even[index] = {edge(index), edge(index + 1), 0};
    }
    for (const Bucket& bucket : buckets) {
        auto target =
            std::min(std::ranges::upper_bound(even, bucket.left, {}, &Bucket::right), even.end() - 1);
        if (bucket.right == bucket.left) {
            target->count += bucket.count;
            continue;
        }
        for (; target != even.end() && target->left < bucket.right; ++target) {
            const double overlap =
                std::min(bucket.right, target->right) - std::max(bucket.left, target->left);
            target->count += bucket.count * (overlap / (bucket.right - bucket.left));
        }
    }
    return even;
}

} // namespace stepwatch
