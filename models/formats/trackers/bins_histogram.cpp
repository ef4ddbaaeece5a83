#include "models/formats/trackers/bins_histogram.h"

#include "models/base/tr.h"

#include <QJsonArray>

#include <algorithm>
#include <cmath>

namespace stepwatch {

Result<Distribution> histogramOfBins(const QJsonObject& histogram) {
    const QJsonArray counts = histogram[u"values"].toArray();
    const QJsonArray edges = histogram[u"bins"].toArray();
    if (edges.size() != counts.size() + 1) {
        return failure(Tr::tr("it has %1 edges for %2 buckets").arg(edges.size()).arg(counts.size()));
    }
    Distribution distribution;
    for (qsizetype index = 0; index < counts.size(); ++index) {
        const Bucket bucket{edges[index].toDouble(qQNaN()), edges[index + 1].toDouble(qQNaN()),
                            counts[index].toDouble()};
        if (bucket.count > 0 && std::isfinite(bucket.count) && std::isfinite(bucket.left) &&
            std::isfinite(bucket.right) && bucket.left <= bucket.right) {
            distribution.buckets.push_back(bucket);
            distribution.count += bucket.count;
        }
    }
    std::ranges::stable_sort(distribution.buckets, {}, &Bucket::left);
    if (!distribution.buckets.empty()) {
        distribution.statistics.minimum = distribution.buckets.front().left;
        distribution.statistics.maximum = distribution.buckets.back().right;
    }
    return distribution;
}

} // namespace stepwatch
