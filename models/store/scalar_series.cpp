#include "models/store/scalar_series.h"

#include <algorithm>
#include <atomic>

namespace stepwatch {
namespace {

quint64 nextLineage() {
    static std::atomic<quint64> counter;
    return ++counter;
}

quint64 distance(qint64 first, qint64 second) {
    return static_cast<quint64>(std::max(first, second)) - static_cast<quint64>(std::min(first, second));
}

} // namespace

ScalarSeries::ScalarSeries() : m_lineage(nextLineage()) {}

void ScalarSeries::append(std::span<const Point> points) {
    const std::size_t inLastBlock = m_size % PointBlock::kCapacity;
    m_size += points.size();
    if (inLastBlock > 0 && !points.empty()) {
        // Copies of this series may be reading the last block, so it is replaced rather than extended.
        const auto added = points.first(std::min(points.size(), PointBlock::kCapacity - inLastBlock));
        std::vector<Point> merged(inLastBlock + added.size());
        for (std::size_t index = 0; index < inLastBlock; ++index) {
            merged[index] = m_blocks.back()->point(index);
        }
        std::ranges::copy(added, merged.begin() + static_cast<std::ptrdiff_t>(inLastBlock));
        m_blocks.pop_back();
        addBlock(merged);
        points = points.subspan(added.size());
    }
    while (!points.empty()) {
        const std::size_t count = std::min(points.size(), PointBlock::kCapacity);
        addBlock(points.first(count));
        points = points.subspan(count);
    }
}

void ScalarSeries::follow(const ScalarSeries& source,
                          const std::function<void(std::size_t first, std::span<double> values)>& change) {
    std::array<double, PointBlock::kCapacity> buffer{};
    while (m_size < source.size()) {
        const PointBlock& original = source.block(m_size / PointBlock::kCapacity);
        const std::span<double> values = std::span(buffer).first(original.size());
        const std::size_t known = m_size % PointBlock::kCapacity;
        original.copyValues(values);
        if (known > 0) {
            m_blocks.back()->copyValues(values);
            m_blocks.pop_back();
        }
        if (const std::size_t next = m_size / PointBlock::kCapacity + 1; next < source.m_blocks.size()) {
            source.block(next).prefetchValues(0, source.block(next).size());
        }
        change(m_size, values.subspan(known));
        m_blocks.push_back(std::make_shared<const PointBlock>(original, values));
        m_size += values.size() - known;
    }
    m_switches = source.m_switches;
    m_lowestStep = source.m_lowestStep;
    m_highestStep = source.m_highestStep;
    m_earliestTime = source.m_earliestTime;
    m_latestTime = source.m_latestTime;
}

void ScalarSeries::addBlock(std::span<const Point> points) {
    const auto& added = m_blocks.emplace_back(std::make_shared<const PointBlock>(points));
    m_lowestStep = std::min(m_lowestStep, added->lowestStep());
    m_highestStep = std::max(m_highestStep, added->highestStep());
    double earliest = m_earliestTime;
    double latest = m_latestTime;
    for (const Point& point : points) {
        if (isKnownTime(point.wallTime)) {
            earliest = std::min(earliest, point.wallTime);
            latest = std::max(latest, point.wallTime);
        }
    }
    m_earliestTime = earliest;
    m_latestTime = latest;
}

std::optional<qint64> ScalarSeries::trialStep(std::size_t index) const {
    return index < m_trialSteps.size() && m_trialSteps[index] >= 0 ? std::optional(m_trialSteps[index])
                                                                   : std::nullopt;
}

void ScalarSeries::setTrialStep(std::size_t index, qint64 step) {
    m_trialSteps.append(std::vector<qint64>(index - m_trialSteps.size(), -1));
    m_trialSteps.append({&step, 1});
}

void ScalarSeries::switchBranch(std::size_t index, std::size_t branch) {
    const Segment segment{index, index, branch};
    m_switches.append({&segment, 1});
}

std::vector<ScalarSeries::Segment> ScalarSeries::segments() const {
    std::vector<Segment> result{{0, m_size, 0}};
    for (std::size_t number = 0; number < m_switches.size() && m_switches[number].begin < m_size; ++number) {
        const Segment& next = m_switches[number];
        result.back().end = next.begin;
        result.push_back({next.begin, m_size, next.branch});
    }
    std::erase_if(result, [](const Segment& segment) { return segment.begin == segment.end; });
    return result;
}

std::size_t ScalarSeries::indexNearest(qint64 step, std::optional<double> value) const {
    // A block's lowest and highest steps are real points, so they bound the answer before any block is
    // opened.
    quint64 best = std::numeric_limits<quint64>::max();
    for (const auto& candidate : m_blocks) {
        best = std::min(
            {best, distance(step, candidate->lowestStep()), distance(step, candidate->highestStep())});
    }
    std::size_t nearest = 0;
    bool hasValue = false;
    for (std::size_t number = 0; number < m_blocks.size(); ++number) {
        const PointBlock& candidate = *m_blocks[number];
        if (distance(step, std::clamp(step, candidate.lowestStep(), candidate.highestStep())) > best) {
            continue;
        }
        for (std::size_t index = 0; index < candidate.size(); ++index) {
            if (const quint64 away = distance(step, candidate.step(index));
                away < best || (away == best && (!hasValue || candidate.value(index) == value))) {
                best = away;
                hasValue = candidate.value(index) == value;
                nearest = number * PointBlock::kCapacity + index;
            }
        }
    }
    return nearest;
}

} // namespace stepwatch
