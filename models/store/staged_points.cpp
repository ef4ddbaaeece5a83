#include "models/store/staged_points.h"

namespace stepwatch {

void StagedPoints::breakStride(qint64 step, qint64 modeStep) {
    m_nextStep = static_cast<quint64>(step);
    if (!m_stretches.empty() && m_stretches.back().begin + 1 == size() && modeStep == m_modeStep) {
        m_stride = m_stretches.back().stride = m_nextStep - m_stretches.back().step;
        return;
    }
    m_measures.reserve(128); // saves the first reallocations
    m_modeStep = modeStep;
    m_stretches.push_back({size(), m_nextStep, m_stride, modeStep});
}

void StagedPoints::take(std::vector<Point>& points) {
    points.resize(size());
    for (std::size_t number = 0; number < m_stretches.size(); ++number) {
        auto [index, step, stride, modeStep] = m_stretches[number];
        const std::size_t end = number + 1 < m_stretches.size() ? m_stretches[number + 1].begin : size();
        for (; index < end; ++index, step += stride) {
            points[index] = {static_cast<qint64>(step), m_measures[index].wallTime, m_measures[index].value,
                             modeStep};
        }
    }
    m_measures.clear();
    m_stretches.clear();
}

} // namespace stepwatch
