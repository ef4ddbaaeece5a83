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
        m_sourceLineage = source.lineage();
        m_weight = weight;
    }
    std::vector<Point> staged;
    for (const auto [begin, end] : source.branches()) {
        if (begin >= m_series.size()) {
            m_series.startBranch(begin);
            m_average = 0;
            m_weightToTheCount = 1;
        }
        for (std::size_t index = m_series.size(); index < end; ++index) {
            Point& point = staged.emplace_back(source[index]);
            if (std::isfinite(point.value)) {
                // Flushed to zero long before it would turn denormal and slow.
                m_weightToTheCount = m_weightToTheCount > 1e-20 ? m_weightToTheCount * weight : 0;
                // The same as dividing a plain average by 1 - w^n, but a flat line stays exactly flat.
                m_average += (point.value - m_average) * ((1 - weight) / (1 - m_weightToTheCount));
                point.value = m_average;
            }
            if ((index + 1) % PointBlock::kCapacity == 0 || index + 1 == end) {
                m_series.append(staged);
                staged.clear();
            }
        }
    }
}

} // namespace stepwatch
