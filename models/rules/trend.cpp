#include "models/rules/trend.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace stepwatch {

namespace {

constexpr std::size_t kMostStretches = 64;

double middleOf(const Trend::Stretch& stretch) {
    return std::midpoint(double(stretch.firstStep), double(stretch.lastStep));
}

} // namespace

double Trend::Stretch::noise() const {
    return std::sqrt(squaredJumps / 2 / count);
}

double Trend::Stretch::error() const {
    return noise() / std::sqrt(count);
}

void Trend::Stretch::absorb(const Stretch& next) {
    firstStep = count == 0 ? next.firstStep : firstStep;
    lastStep = next.lastStep;
    count += next.count;
    mean = std::lerp(mean, next.mean, next.count / count);
    squaredJumps += next.squaredJumps;
}

void Trend::add(const Point& point) {
    if (!std::isfinite(point.value)) {
        return;
    }
    while (!empty() && point.step < m_stretches.back().firstStep) {
        m_stretches.pop_back();
    }
    const Stretch single{1, point.value, point.step, point.step,
                         empty() ? 0 : std::pow(point.value - m_previous, 2)};
    m_previous = point.value;
    if (m_start.count < 3) {
        m_start.absorb(single);
    }
    if (size() == kMostStretches && m_stretches.back().count >= m_pointsEach) {
        for (std::size_t index = 0; index < kMostStretches / 2; ++index) {
            m_stretches[index] = over(2 * index, 2 * index + 2);
        }
        m_stretches.resize(kMostStretches / 2);
        m_pointsEach *= 2;
    }
    if (empty()) {
        m_pointsEach = 1;
    }
    (empty() || m_stretches.back().count >= m_pointsEach ? m_stretches.emplace_back() : m_stretches.back())
        .absorb(single);
}

Trend::Stretch Trend::over(std::size_t begin, std::size_t end) const {
    Stretch all;
    for (const Stretch& stretch : std::span(m_stretches).first(end).subspan(begin)) {
        all.absorb(stretch);
    }
    return all;
}

std::size_t Trend::lowestAt(std::size_t length) const {
    std::size_t best = 0;
    for (std::size_t begin = 1; begin + length <= size(); ++begin) {
        best = over(begin, begin + length).mean < over(best, best + length).mean ? begin : best;
    }
    return best;
}

double Trend::levelAt(double step) const {
    const auto next = std::ranges::find_if(
        m_stretches, [step](const Stretch& stretch) { return middleOf(stretch) > step; });
    if (next == m_stretches.begin() || next == m_stretches.end()) {
        return (next == m_stretches.end() ? m_stretches.back() : *next).mean;
    }
    const Stretch& before = *std::prev(next);
    return std::lerp(before.mean, next->mean,
                     (step - middleOf(before)) / (middleOf(*next) - middleOf(before)));
}

} // namespace stepwatch
