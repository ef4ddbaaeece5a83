#pragma once

#include "models/store/scalar_series.h"

namespace stepwatch {

/// TensorBoard's debiased moving average, over every point and afresh for each branch. Non-finite values pass
/// through and leave the average alone.
class SmoothedSeries {
public:
    /// How many points `update` would have to visit.
    std::size_t pendingPoints(const ScalarSeries& source, double weight) const;
    /// Smooths only the new points if `source` grew from the last one and the weight is the same.
    void update(const ScalarSeries& source, double weight);

    /// Point for point, the source as of the last update.
    const ScalarSeries& series() const { return m_series; }

private:
    struct Average {
        double value = 0;
        double weightToTheCount = 1;
    };

    bool continues(const ScalarSeries& source, double weight) const;

    ScalarSeries m_series;
    quint64 m_sourceLineage = 0;
    double m_weight = 0;
    /// By branch.
    std::vector<Average> m_averages;
};

} // namespace stepwatch
