#include "models/store/smoothing.h"

#include <cmath>

namespace stepwatch {

void SmoothedSeries::MovingAverage::smooth(std::span<double> values, double weight) {
    // In locals, which the values cannot alias.
    double average = m_average;
    double power = m_weightToTheCount;
    const double rest = 1 - weight;
    for (std::size_t index = 0; index < values.size(); ++index) {
        // Four at a time, since one at a time the processor mostly waits for the average before.
        for (; power == 0 && index + 4 < values.size(); index += 4) {
            const auto pull = [&](std::size_t ahead) { return (values[index + ahead] - average) * rest; };
            const double first = pull(0);
            const double second = first * weight + pull(1);
            const double third = second * weight + pull(2);
            const double fourth = second * (weight * weight) + (pull(2) * weight + pull(3));
            if (!std::isfinite(fourth)) {
                break;
            }
            values[index] = average + first;
            values[index + 1] = average + second;
            values[index + 2] = average + third;
            values[index + 3] = average += fourth;
        }
        double& value = values[index];
        if (!std::isfinite(value)) {
            continue;
        }
        double share = rest;
        if (power > 0) {
            power = power > 1e-20 ? power * weight : 0; // long before it would turn denormal and slow
            share /= 1 - power;
        }
        // The same as dividing a plain average by 1 - w^n, but a flat line stays exactly flat.
        value = average += (value - average) * share;
    }
    m_average = average;
    m_weightToTheCount = power;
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
