#include "models/curves/mean_curve.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace stepwatch {
namespace {

constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();
constexpr qint64 kLastKey = std::numeric_limits<qint64>::max();

/// The mean and the two edges.
std::array<double, 3> summaryOf(const std::vector<double>& values, Band band) {
    if (values.empty()) {
        return {kNaN, kNaN, kNaN};
    }
    const auto count = static_cast<long double>(values.size());
    const auto [lowest, highest] = std::ranges::minmax(values);
    const double mean = std::clamp(
        static_cast<double>(std::accumulate(values.begin(), values.end(), 0.0L) / count), lowest, highest);
    if (band == Band::Range || values.size() == 1) {
        return {mean, lowest, highest};
    }
    long double squares = 0;
    for (const long double value : values) {
        squares += (value - mean) * (value - mean);
    }
    const auto deviation = static_cast<double>(std::sqrt(squares / (count - 1)));
    return {mean, mean - deviation, mean + deviation};
}

/// Goes through every so many keys of a line, and its last.
class KeyWalk {
public:
    KeyWalk(const ScalarSeries& line, qint64 after, std::size_t stride) : m_line(line), m_stride(stride) {
        const std::size_t first = firstAfter(line, after);
        moveTo(first < line.size() ? std::min((first + stride - 1) / stride * stride, line.size() - 1)
                                   : first);
    }

    const std::optional<qint64>& key() const { return m_key; }
    void next() {
        moveTo(m_index + 1 < m_line.size() ? std::min(m_index + m_stride, m_line.size() - 1) : m_line.size());
    }

private:
    void moveTo(std::size_t index) {
        m_index = index;
        m_key = index < m_line.size()
                    ? std::optional(
                          m_line.block(index / PointBlock::kCapacity).step(index % PointBlock::kCapacity))
                    : std::nullopt;
    }

    const ScalarSeries& m_line;
    std::size_t m_stride;
    std::size_t m_index = 0;
    std::optional<qint64> m_key;
};

/// The lowest key that any has come to. Those move on.
std::optional<qint64> takeNextKey(std::vector<KeyWalk>& walks) {
    std::optional<qint64> lowest;
    for (const KeyWalk& walk : walks) {
        lowest = walk.key() && (!lowest || walk.key() < lowest) ? walk.key() : lowest;
    }
    for (KeyWalk& walk : walks) {
        if (lowest && walk.key() == lowest) {
            walk.next();
        }
    }
    return lowest;
}

} // namespace

std::optional<MeanCurve::Stretch> MeanCurve::Member::update(const MemberTrack& track,
                                                            const Smoothing& smoothing) {
    const auto smoothed = [&smoothing](const Track& source, SmoothedSeries& by) {
        if (!smoothing.isOn()) {
            return source;
        }
        by.update(*source.series, smoothing);
        return Track{std::make_shared<const ScalarSeries>(by.series()), source.pieces};
    };
    std::optional<qint64> after = settled.update(smoothed(track.settled(), smoother));
    SmoothedSeries smootherOfAll = smoother;
    SortedLine all = settled;
    const std::optional<qint64> unsettled = all.update(smoothed(track.whole(), smootherOfAll));
    for (const std::optional<qint64> other : {unsettled, std::exchange(unsettledAfter, unsettled)}) {
        after = other && (!after || other < after) ? other : after;
    }
    const qint64 until = std::max(whole.highestStep(), all.points().highestStep());
    whole = all.points();
    return after ? std::optional(Stretch(*after, until)) : std::nullopt;
}

std::size_t MeanCurve::strideOfKeys() const {
    // By their first keys, so that it stays as they grow.
    constexpr std::size_t kJudgedKeys = 1000;
    constexpr std::size_t kMostKeys = 4 * kJudgedKeys;
    std::vector<qint64> keys;
    for (const Member& member : m_members) {
        const auto known = std::ssize(keys);
        for (std::size_t index = 0; index < std::min(member.whole.size(), kJudgedKeys); ++index) {
            keys.push_back(member.whole.block(0).step(index));
        }
        std::ranges::inplace_merge(keys, keys.begin() + known);
        keys.erase(std::ranges::unique(keys).begin(), keys.end());
    }
    return (std::max<std::size_t>(keys.size(), 1) - 1) / kMostKeys + 1;
}

CurvePoints MeanCurve::update(const Recipe& recipe, const std::vector<MemberTrack>& tracks,
                              const Smoothing& smoothing) {
    m_members.resize(tracks.size());
    std::vector<Stretch> stretches;
    for (std::size_t index = 0; index < tracks.size(); ++index) {
        if (const std::optional<Stretch> changed = m_members[index].update(tracks[index], smoothing)) {
            stretches.push_back(*changed);
        }
    }
    if (const std::size_t stride = strideOfKeys(); std::exchange(m_stride, stride) != stride) {
        stretches = {{SortedLine::kStart, kLastKey}};
    }
    std::ranges::sort(stretches);
    for (auto next = stretches.begin(); next != stretches.end();) {
        Stretch joined = *next;
        for (; next != stretches.end() && next->first <= joined.second; ++next) {
            joined.second = std::max(joined.second, next->second);
        }
        renew(joined, recipe.band.value_or(Band::Range), KeyScale{recipe.xAxis == XAxis::Metric});
    }
    const auto shared = [this](std::size_t line) {
        return std::make_shared<const ScalarSeries>(m_lines.at(line));
    };
    return {Track::of(shared(0)), shared(1), shared(2)};
}

void MeanCurve::renew(Stretch stretch, Band band, KeyScale scale) {
    std::vector<Interpolator> interpolators;
    std::vector<KeyWalk> walks;
    for (const Member& member : m_members) {
        interpolators.emplace_back(member.whole, Interpolator::Ends::Open, scale);
        walks.emplace_back(member.whole, stretch.first, m_stride);
    }
    std::size_t begin = firstAfter(m_lines[0], stretch.first);
    const std::size_t end = std::max(begin, firstAfter(m_lines[0], stretch.second));
    const bool isAtEnd = end == m_lines[0].size();
    std::array<std::vector<Point>, 3> points;
    std::vector<double> values;
    const auto putIn = [&] {
        for (std::size_t line = 0; line < points.size(); ++line) {
            ScalarSeries& series = m_lines.at(line);
            series.splice(begin, isAtEnd ? series.size() : end, points.at(line));
        }
        begin += points[0].size();
        std::ranges::for_each(points, &std::vector<Point>::clear);
    };
    for (std::optional<qint64> key = takeNextKey(walks); key && *key <= stretch.second;
         key = takeNextKey(walks)) {
        values.clear();
        for (Interpolator& member : interpolators) {
            if (const double value = member.at(*key).value_or(kNaN); std::isfinite(value)) {
                values.push_back(value);
            }
        }
        const std::array<double, 3> summary = summaryOf(values, band);
        for (std::size_t line = 0; line < points.size(); ++line) {
            points.at(line).push_back({*key, kNaN, summary.at(line), std::ssize(values)});
        }
        if (isAtEnd &&
            points[0].size() == 64 * PointBlock::kCapacity) { // unpacked, they take four times the room
            putIn();
        }
    }
    putIn();
}

} // namespace stepwatch
