#include "models/formats/samples/sample_polls.h"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

namespace stepwatch {

namespace {

constexpr std::size_t kMostGpus = 16;
constexpr std::size_t kGapsToLearnFrom = 3 * kMostGpus;
/// Between the rows of one poll.
constexpr qint64 kUsualGapMs = 5;
constexpr qint64 kLongestGapMs = 50;

qint64 atRank(std::vector<qint64> values, std::size_t rank) {
    std::ranges::sort(values);
    return values[rank];
}

/// A gap that parts the polls, if most bursts of `gpus` rows are followed by a pause. Unlike the mere length
/// of a pause, that rhythm is not mimicked by a machine that stalls now and then.
std::optional<qint64> limitOfBursts(std::span<const qint64> gaps, std::size_t gpus) {
    const std::size_t polls = gaps.size() / gpus;
    std::vector<qint64> limits;
    for (; gaps.size() >= gpus; gaps = gaps.subspan(gpus)) {
        const qint64 within = std::ranges::max(gaps.first(gpus - 1));
        if (const qint64 pause = gaps[gpus - 1]; pause > within + within / 4 + 2) {
            limits.push_back(std::min((within + pause) / 2, std::max(kLongestGapMs, 2 * within)));
        }
    }
    return !limits.empty() && 4 * limits.size() >= 3 * polls
               ? std::optional(atRank(limits, limits.size() / 2))
               : std::nullopt;
}

/// Negative if each row is a poll.
qint64 longestWithinPoll(const std::vector<qint64>& gaps) {
    for (std::size_t gpus = 2; gpus <= kMostGpus; ++gpus) {
        // A log may begin within a poll. Only a long one has enough rows to show that.
        for (std::size_t skipped = 0; skipped < (gaps.size() >= 3 * gpus ? gpus : 1); ++skipped) {
            if (const std::optional<qint64> limit = limitOfBursts(std::span(gaps).subspan(skipped), gpus)) {
                return *limit;
            }
        }
    }
    // A single poll has no rhythm, nor have polls from which rows are missing.
    const std::size_t pauses = std::ranges::count_if(gaps, [](qint64 gap) { return gap > kLongestGapMs; });
    const bool hasBursts =
        atRank(gaps, gaps.size() / 3) <= kUsualGapMs && gaps.size() < kMostGpus * (pauses + 1);
    return hasBursts ? kLongestGapMs : -1;
}

} // namespace

void SamplePolls::learn(qint64 timeMs) {
    const qint64 gap = std::abs(timeMs - std::exchange(m_lastLearnedMs, timeMs));
    if (m_gapsMs.empty() ? gap <= kLongestGapMs : isUnsure()) {
        m_gapsMs.push_back(gap);
        m_longestWithinPollMs = longestWithinPoll(m_gapsMs);
    }
}

bool SamplePolls::isUnsure() const {
    return !m_gapsMs.empty() && m_gapsMs.size() < kGapsToLearnFrom;
}

int SamplePolls::placeOf(qint64 timeMs) {
    const qint64 gap = std::abs(timeMs - std::exchange(m_lastPlacedMs, timeMs));
    m_place = gap <= m_longestWithinPollMs ? m_place + 1 : 0;
    return m_place;
}

} // namespace stepwatch
