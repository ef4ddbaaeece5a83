#include "models/store/smoothing.h"

#include <cmath>

namespace stepwatch {

bool SmoothedSeries::continues(const ScalarSeries& source, double weight) const {
    return source.lineage() == m_sourceLineage && weight == m_weight && source.size() >= m_series.size();
}

std::size_t SmoothedSeries::pendingPoints(const ScalarSeries& source, double weight) const {
    return source.size() - (continues(source, weight) ? m_series.size() : 0);
}

void SmoothedSeries::update(const ScalarSeries& source, double weight) {
    if (!continues(source, weight)) {
        m_series = {};
        m_averages.clear();
        m_sourceLineage = source.lineage();
        m_weight = weight;
    }
    std::vector<Point> staged;
    for (const auto [begin, end, branch] : source.segments()) {
        if (begin >= m_series.size()) {
            m_series.switchBranch(begin, branch);
            m_averages.resize(std::max(m_averages.size(), branch + 1));
        }
        auto& [average, weightToTheCount] = m_averages[branch];
        for (std::size_t index = m_series.size(); index < end; ++index) {
            Point& point = staged.emplace_back(source[index]);
            if (std::isfinite(point.value)) {
                // Flushed to zero long before it would turn denormal and slow.
                weightToTheCount = weightToTheCount > 1e-20 ? weightToTheCount * weight : 0;
                // The same as dividing a plain average by 1 - w^n, but a flat line stays exactly flat.
                average += (point.value - average) * ((1 - weight) / (1 - weightToTheCount));
                point.value = average;
            }
            if ((index + 1) % PointBlock::kCapacity == 0 || index + 1 == end) {
                m_series.append(staged);
                staged.clear();
            }
        }
    }
}

} // namespace stepwatch
