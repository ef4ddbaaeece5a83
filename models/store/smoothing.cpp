#include "models/store/smoothing.h"

#include <cmath>

namespace stepwatch {

void SmoothedSeries::MovingAverage::smooth(std::span<double> values, double weight) {
    // One at a time, the processor mostly waits for the average before. So once the bias is gone, four values
    // pull on the same average. The fours are counted from there, whatever pieces the values come in.
    const auto shiftsOf = [weight](const Four& pulls) {
        const double second = pulls[0] * weight + pulls[1];
        return Four{pulls[0], second, second * weight + pulls[2],
                    second * (weight * weight) + (pulls[2] * weight + pulls[3])};
    };
    const double share = 1 - weight;
    double average = m_average; // a local, which the values cannot alias
    for (; !values.empty(); values = values.subspan(1)) {
        for (; m_weightToTheCount == 0 && m_pullCount == 0 && values.size() > 4; values = values.subspan(4)) {
            const auto pull = [&](std::size_t index) { return (values[index] - average) * share; };
            const Four shifts = shiftsOf({pull(0), pull(1), pull(2), pull(3)});
            if (!std::isfinite(shifts[3])) {
                break;
            }
            values[0] = average + shifts[0];
            values[1] = average + shifts[1];
            values[2] = average + shifts[2];
            values[3] = average += shifts[3];
        }
        double& value = values.front();
        if (!std::isfinite(value)) {
            continue;
        }
        if (double& power = m_weightToTheCount; power > 0) {
            power = power > 1e-20 ? power * weight : 0; // long before it would turn denormal and slow
            // The same as dividing a plain average by 1 - w^n, but a flat line stays exactly flat.
            value = average += (value - average) * (share / (1 - power));
        } else {
            m_pulls.at(m_pullCount) = (value - average) * share;
            value = average + shiftsOf(m_pulls).at(m_pullCount);
            m_pullCount = (m_pullCount + 1) % m_pulls.size();
            average = m_pullCount == 0 ? value : average;
        }
    }
    m_average = average;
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
    const std::vector<ScalarSeries::Segment> segments = source.segments();
    m_series.follow(source, [&](std::size_t first, std::span<double> values) {
        for (auto segment = std::ranges::upper_bound(segments, first, {}, &ScalarSeries::Segment::end);
             !values.empty(); ++segment) {
            const std::span<double> part = values.first(std::min(values.size(), segment->end - first));
            m_averages.resize(std::max(m_averages.size(), segment->branch + 1));
            auto& [average, mean] = m_averages[segment->branch];
            if (smoothing.window <= 1) {
                average.smooth(part, smoothing.weight);
            } else {
                for (double& value : part) {
                    value = std::isfinite(value) ? mean.add(value, smoothing.window) : value;
                }
            }
            first += part.size();
            values = values.subspan(part.size());
        }
    });
}

} // namespace stepwatch
