#pragma once

#include <optional>
#include <vector>

namespace stepwatch {

struct Bucket {
    double left = 0;
    double right = 0;
    double count = 0;
};

/// Of the finite elements. Anything that the data cannot tell is absent.
struct Statistics {
    std::optional<double> minimum;
    std::optional<double> maximum;
    std::optional<double> mean;
    std::optional<double> standardDeviation;
    std::optional<double> l2Norm;
};

struct Distribution {
    /// Ascending. A bucket has no width when all its values are equal.
    std::vector<Bucket> buckets;
    Statistics statistics;
    double count = 0;
};

/// Spreads uneven buckets over `count` of equal width, so that bar heights can be compared.
std::vector<Bucket> evenBuckets(const std::vector<Bucket>& buckets, int count);

} // namespace stepwatch
