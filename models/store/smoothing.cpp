#include "models/store/smoothing.h"

#include <cmath>

namespace stepwatch {

double SmoothedSeries::MovingAverage::add(double value, double weight) {
    // Flushed to zero long before it would turn denormal and slow.
    m_weightToTheCount = m_weightToTheCount > 1e-20 ? m_weightToTheCount * weight : 0;
    // The same as dividing a plain average by 1 - w^n, but a flat line stays exactly flat.
    return m_average += (value - m_average) * ((1 - weight) / (1 - m_weightToTheCount));
}

double SmoothedSeries::WindowMean::add(double value, std::size_t window) {
    if (m_newer.size() + m_olderSums.size() == window) {
        if (m_olderSums.empty()) {
            for (long double sum = 0; !m_newer.empty(); m_newer.pop_back()) {
                m_olderSums.push_back(sum += m_newer.back());
            }
            m_newerSum = 0;
        }
        m_olderSums.pop_back();
    }
    m_newer.push_back(value);
    m_newerSum += value;
    m_repeats = std::exchange(m_last, value) == value ? m_repeats + 1 : 1;
    const std::size_t count = m_newer.size() + m_olderSums.size();
    return m_repeats >= count
               ? value
               : static_cast<double>((m_newerSum + (m_olderSums.empty() ? 0 : m_olderSums.back())) / count);
}

bool SmoothedSeries::continues(const ScalarSeries& source, const Smoothing& smoothing) const {
    return source.lineage() == m_sourceLineage && smoothing == m_smoothing &&
           source.size() >= m_series.size();
}

std::size_t SmoothedSeries::pendingPoints(const ScalarSeries& source, const Smoothing& smoothing) const {
    return source.size() - (continues(source, smoothing) ? m_series.size() : 0);
}

void SmoothedSeries::update(const ScalarSeries& source, const Smoothing& smoothing) {
    if (!continues(source, smoothing)) {
        m_series = {};
        m_averages.clear();
        m_sourceLineage = source.lineage();
        m_smoothing = smoothing;
    }
    std::vector<Point> staged;
    for (const ScalarSeries::Segment& segment : source.segments()) {
        if (segment.begin >= m_series.size()) {
            m_series.switchBranch(segment.begin, segment.branch);
            m_averages.resize(std::max(m_averages.size(), segment.branch + 1));
        }
        auto& [average, mean] = m_averages[segment.branch];
        for (std::size_t index = m_series.size(); index < segment.end; ++index) {
            Point& point = staged.emplace_back(source[index]);
            if (std::isfinite(point.value)) {
                point.value = smoothing.window > 1 ? mean.add(point.value, smoothing.window)
                                                   : average.add(point.value, smoothing.weight);
            }
            if ((index + 1) % PointBlock::kCapacity == 0 || index + 1 == segment.end) {
                m_series.append(staged);
                staged.clear();
            }
        }
    }
}

} // namespace stepwatch
