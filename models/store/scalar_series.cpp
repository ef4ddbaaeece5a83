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

BlockPtr ScalarSeries::takeOpenBlock() {
    if (m_size % PointBlock::kCapacity == 0) {
        return nullptr;
    }
    BlockPtr open = std::move(m_lastBlocks.back());
    m_lastBlocks.pop_back();
    m_size -= open->size();
    return open;
}

void ScalarSeries::append(std::span<const Point> points) {
    if (const BlockPtr open = points.empty() ? nullptr : takeOpenBlock()) {
        const auto added = points.first(std::min(points.size(), PointBlock::kCapacity - open->size()));
        std::vector<Point> merged;
        merged.reserve(open->size() + added.size());
        for (std::size_t index = 0; index < open->size(); ++index) {
            merged.push_back(open->point(index));
        }
        merged.insert(merged.end(), added.begin(), added.end());
        appendBlock(std::make_shared<const PointBlock>(merged));
        points = points.subspan(added.size());
    }
    while (!points.empty()) {
        const std::size_t count = std::min(points.size(), PointBlock::kCapacity);
        appendBlock(std::make_shared<const PointBlock>(points.first(count)));
        points = points.subspan(count);
    }
}

void ScalarSeries::appendBlock(BlockPtr added) {
    m_size += added->size();
    m_lowestStep = std::min(m_lowestStep, added->lowestStep());
    m_highestStep = std::max(m_highestStep, added->highestStep());
    m_earliestTime = std::min(m_earliestTime, added->head().earliestTime);
    m_latestTime = std::max(m_latestTime, added->head().latestTime);
    m_lastBlocks.push_back(std::move(added));
    if (m_size % Chapter::kPoints == 0) {
        m_chapters.push_back(std::make_shared<const Chapter>(m_lastBlocks));
        m_lastBlocks.clear();
    }
}

void ScalarSeries::replaceBlocks(std::size_t first, std::span<const BlockPtr> blocks) {
    while (!blocks.empty()) {
        const auto place = static_cast<std::ptrdiff_t>(first % Chapter::kBlocks);
        const auto part = blocks.first(std::min(blocks.size(), Chapter::kBlocks - place));
        if (const std::size_t number = first / Chapter::kBlocks; number < m_chapters.size()) {
            auto changed = m_chapters[number]->blocks;
            std::ranges::copy(part, changed.begin() + place);
            m_chapters[number] = std::make_shared<const Chapter>(changed);
        } else {
            std::ranges::copy(part, m_lastBlocks.begin() + place);
        }
        first += part.size();
        blocks = blocks.subspan(part.size());
    }
}

void ScalarSeries::splice(std::size_t begin, std::size_t end, std::span<const Point> points) {
    constexpr std::size_t kCapacity = PointBlock::kCapacity;
    const ScalarSeries old = std::exchange(*this, {});
    const auto copy = [&](std::size_t from, std::size_t to) {
        std::vector<Point> loose;
        while (from < to) {
            const std::size_t count = std::min(to - from, kCapacity - m_size % kCapacity);
            if (from % kCapacity != 0 || count != kCapacity) {
                for (loose.clear(); loose.size() < count; ++from) {
                    loose.push_back(old[from]);
                }
                append(loose);
            } else if (const Chapter* whole = old.chapterAt(from, to);
                       whole != nullptr && m_lastBlocks.empty()) {
                m_chapters.push_back(old.m_chapters[from / Chapter::kPoints]);
                m_size += Chapter::kPoints;
                from += Chapter::kPoints;
            } else {
                appendBlock(old.sharedBlock(from / kCapacity));
                from += kCapacity;
            }
        }
    };
    copy(0, begin);
    append(points);
    copy(end, old.size());
    if (!empty()) {
        m_lowestStep = (*this)[0].step;
        m_highestStep = (*this)[m_size - 1].step;
    }
    m_earliestTime = std::min(m_earliestTime, old.m_earliestTime);
    m_latestTime = std::max(m_latestTime, old.m_latestTime);
}

void ScalarSeries::follow(const ScalarSeries& source,
                          const std::function<void(std::size_t first, std::span<double> values)>& change) {
    std::array<double, PointBlock::kCapacity> buffer{};
    while (m_size < source.size()) {
        const std::size_t first = m_size;
        const PointBlock& original = source.block(first / PointBlock::kCapacity);
        const std::span<double> values = std::span(buffer).first(original.size());
        original.copyValues(values);
        if (const BlockPtr open = takeOpenBlock()) {
            open->copyValues(values);
        }
        if (const std::size_t next = first / PointBlock::kCapacity + 1; next < source.blockCount()) {
            source.block(next).prefetchValues(0, source.block(next).size());
        }
        change(first, values.subspan(first - m_size));
        appendBlock(std::make_shared<const PointBlock>(original, values));
    }
    m_switches = source.m_switches;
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
    // The lowest and highest steps of a chapter or a block are real points, so they bound the answer before
    // any block is opened.
    quint64 best = std::numeric_limits<quint64>::max();
    const auto bound = [&](const PointBlock& some) {
        best = std::min({best, distance(step, some.lowestStep()), distance(step, some.highestStep())});
    };
    const auto isTooFar = [&](const PointBlock& some) {
        return distance(step, std::clamp(step, some.lowestStep(), some.highestStep())) > best;
    };
    for (const auto& chapter : m_chapters) {
        bound(chapter->outline);
    }
    std::vector<std::size_t> candidates;
    for (std::size_t number = 0; number < blockCount(); ++number) {
        if (const Chapter* whole = chapterAt(number * PointBlock::kCapacity, m_size);
            whole != nullptr && isTooFar(whole->outline)) {
            number += Chapter::kBlocks - 1;
        } else {
            bound(block(number));
            candidates.push_back(number);
        }
    }
    std::size_t nearest = 0;
    bool hasValue = false;
    for (const std::size_t number : candidates) {
        const PointBlock& candidate = block(number);
        if (isTooFar(candidate)) {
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
