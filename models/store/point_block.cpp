#include "models/store/point_block.h"

#include "models/base/memory.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <experimental/simd>
#include <functional>
#include <limits>

namespace stepwatch {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

/// Finds the notable points among those it is shown, which must come in ascending order of index.
class NotableSearch {
public:
    NotableSearch(const PointBlock& block, std::size_t firstIndex)
        : m_block(block), m_lowestStep(block.step(firstIndex)), m_highestStep(m_lowestStep) {
        // The first point fills the roles that no other takes: one notable too many does no harm.
        m_found.fill(static_cast<quint16>(firstIndex));
    }

    static std::array<quint16, 8> among(const PointBlock& block, std::size_t begin, std::size_t end) {
        NotableSearch search(block, begin);
        for (std::size_t index = begin; index < end; ++index) {
            search.consider(index);
        }
        return search.found();
    }

    void consider(std::size_t index) {
        const Point point{.step = m_block.step(index), .value = m_block.value(index)};
        const auto takeIf = [&](bool better, Role role, auto& best, auto candidate) {
            m_found[role] = better ? static_cast<quint16>(index) : m_found[role];
            best = better ? candidate : best;
        };
        takeIf(point.step < m_lowestStep, LowestStep, m_lowestStep, point.step);
        takeIf(point.step >= m_highestStep, HighestStep, m_highestStep, point.step);
        if (std::isfinite(point.value)) [[likely]] {
            takeIf(point.value < m_lowest, Lowest, m_lowest, point.value);
            takeIf(point.value > m_highest, Highest, m_highest, point.value);
            takeIf(point.value > 0 && point.value < m_lowestPositive, LowestPositive, m_lowestPositive,
                   point.value);
        } else {
            m_found[std::isnan(point.value) ? NotANumber
                    : point.value > 0       ? PlusInfinity
                                            : MinusInfinity] = static_cast<quint16>(index);
        }
    }

    const std::array<quint16, 8>& found() const { return m_found; }
    qint64 lowestStep() const { return m_lowestStep; }
    qint64 highestStep() const { return m_highestStep; }

private:
    enum Role {
        LowestStep,
        HighestStep,
        Lowest,
        LowestPositive,
        Highest,
        NotANumber,
        PlusInfinity,
        MinusInfinity
    };

    const PointBlock& m_block;
    std::array<quint16, 8> m_found{};
    qint64 m_lowestStep;
    qint64 m_highestStep;
    double m_lowest = kInfinity;
    double m_lowestPositive = kInfinity;
    double m_highest = -kInfinity;
};

template <class Real>
using Lanes = std::experimental::native_simd<Real>;

/// Of finite values. Places are tracked as reals, so that they fit the same lanes.
template <class Real>
[[gnu::flatten]] PointBlock::Extremes scan(const Real* values, std::size_t begin, std::size_t end) {
    constexpr std::size_t kWidth = Lanes<Real>::size();
    const auto first = static_cast<quint16>(begin);
    PointBlock::Extremes found{values[begin], values[begin], first, first};
    if (end - begin >= 2 * kWidth) {
        Lanes<Real> places([first](std::size_t lane) { return static_cast<Real>(first + lane); });
        Lanes<Real> lows(values + begin, std::experimental::element_aligned);
        Lanes<Real> highs = lows;
        Lanes<Real> lowPlaces = places;
        Lanes<Real> highPlaces = places;
        for (begin += kWidth; begin + kWidth <= end; begin += kWidth) {
            const Lanes<Real> next(values + begin, std::experimental::element_aligned);
            places += static_cast<Real>(kWidth);
            where(next < lows, lowPlaces) = places;
            where(next > highs, highPlaces) = places;
            lows = min(lows, next);
            highs = max(highs, next);
        }
        const Real lowest = hmin(lows);
        const Real highest = hmax(highs);
        where(lows != lowest, lowPlaces) = static_cast<Real>(PointBlock::kCapacity);
        where(highs != highest, highPlaces) = static_cast<Real>(PointBlock::kCapacity);
        found = {lowest, highest, static_cast<quint16>(hmin(lowPlaces)),
                 static_cast<quint16>(hmin(highPlaces))};
    }
    for (; begin < end; ++begin) {
        found.include(
            {values[begin], values[begin], static_cast<quint16>(begin), static_cast<quint16>(begin)});
    }
    return found;
}

template <class Real>
bool areFinite(const Real* values, std::size_t count) {
    Lanes<Real> zeros = 0; // unless one is not finite
    std::size_t index = 0;
    for (; index + zeros.size() <= count; index += zeros.size()) {
        zeros += Lanes<Real>(values + index, std::experimental::element_aligned) * 0;
    }
    return reduce(zeros) == 0 &&
           std::all_of(values + index, values + count, [](Real value) { return std::isfinite(value); });
}

bool fitsFloat(double value) {
    return static_cast<float>(value) == value || std::isnan(value);
}

template <class Real>
void writeValues(std::span<const Point> points, std::byte* bytes) {
    std::ranges::transform(points, reinterpret_cast<Real*>(bytes),
                           [](const Point& point) { return static_cast<Real>(point.value); });
}

} // namespace

static_assert(std::is_trivially_copyable_v<PointBlock::Head>);

void PointBlock::Extremes::include(const Extremes& later) {
    lowestAt = later.lowest < lowest ? later.lowestAt : lowestAt;
    highestAt = later.highest > highest ? later.highestAt : highestAt;
    lowest = std::min(lowest, later.lowest);
    highest = std::max(highest, later.highest);
}

PointBlock::PointBlock(std::span<const Point> points) {
    m_head.size = static_cast<quint16>(points.size());
    m_head.ascends = std::ranges::adjacent_find(points, std::greater_equal(), &Point::step) == points.end();
    m_head.hasFloats = std::ranges::all_of(points, fitsFloat, &Point::value);
    const std::size_t endOfValues =
        startOfValues() + size() * (m_head.hasFloats ? sizeof(float) : sizeof(double));
    m_head.steps = IntegerColumn::plan<&Point::step>(points, endOfValues);
    m_head.modeSteps = IntegerColumn::plan<&Point::modeStep>(points, m_head.steps.end(size()));
    m_head.wallTimes = IntegerColumn::plan<&Point::wallTime>(points, m_head.modeSteps.end(size()));

    std::byte* body = allocateBody(m_head.wallTimes.end(size()) + IntegerColumn::kSlack);
    m_keys = m_body;
    m_head.hasFloats ? writeValues<float>(points, body + startOfValues())
                     : writeValues<double>(points, body + startOfValues());
    m_head.steps.write<&Point::step>(points, body);
    m_head.modeSteps.write<&Point::modeStep>(points, body);
    m_head.wallTimes.write<&Point::wallTime>(points, body);
    noteTimes(points);
    index(body);
}

PointBlock::PointBlock(const PointBlock& other, std::span<const double> values)
    : m_head(other.m_head), m_keys(other.m_keys) {
    m_head.hasFloats = false;
    std::byte* body = allocateBody(startOfValues() + values.size_bytes());
    std::ranges::copy(std::as_bytes(values), body + startOfValues());
    index(body);
}

std::byte* PointBlock::allocateBody(std::size_t bytes) {
    const std::size_t words = (bytes + sizeof(double) - 1) / sizeof(double);
    const auto storage = std::make_shared_for_overwrite<double[]>(words);
    std::fill_n(storage.get() + words - 2, 2, 0); // the slack may go to a file
    auto* body = reinterpret_cast<std::byte*>(storage.get());
    m_head.bodyBytes = static_cast<quint16>(words * sizeof(double));
    m_body = Body(storage, body);
    return body;
}

void PointBlock::noteTimes(std::span<const Point> points) {
    m_head.earliestTime = kInfinity;
    if (std::ranges::adjacent_find(points, std::not_fn(std::less_equal()), &Point::wallTime) ==
            points.end() &&
        isKnownTime(points.front().wallTime) && isKnownTime(points.back().wallTime)) {
        m_head.earliestTime = points.front().wallTime;
        m_head.latestTime = points.back().wallTime;
        return;
    }
    for (const Point& point : points) {
        if (isKnownTime(point.wallTime)) {
            m_head.earliestTime = std::min(m_head.earliestTime, point.wallTime);
            m_head.latestTime = std::max(m_head.latestTime, point.wallTime);
        }
    }
}

void PointBlock::copyValues(std::span<double> values) const {
    withValues([&](const auto* own) { std::copy_n(own, size(), values.begin()); });
}

PointBlock::Extremes PointBlock::extremes(std::size_t begin, std::size_t end) const {
    if (end - begin == size()) {
        return m_head.extremes;
    }
    Extremes found{kInfinity, -kInfinity};
    while (begin < end) {
        const std::size_t partEnd = std::min(end, (begin / kGroupSize + 1) * kGroupSize);
        const Extremes& group = groups()[begin / kGroupSize].extremes;
        const auto holds = [&](std::size_t place) { return place >= begin && place < partEnd; };
        if (holds(group.lowestAt) && holds(group.highestAt)) {
            found.include(group);
        } else if (group.lowest < found.lowest || group.highest > found.highest) {
            found.include(withValues([&](const auto* values) { return scan(values, begin, partEnd); }));
        }
        begin = partEnd;
    }
    return found;
}

void PointBlock::prefetchValues(std::size_t begin, std::size_t end) const {
    withValues([&](const auto* values) { prefetch(values + begin, end - begin); });
}

void PointBlock::prefetchIndex() const {
    prefetch(groups(), groupCount());
}

void PointBlock::index(std::byte* body) {
    m_head.isPlain =
        m_head.ascends && withValues([this](const auto* values) { return areFinite(values, size()); });
    m_head.extremes = {kInfinity, -kInfinity};
    for (std::size_t begin = 0; begin < size(); begin += kGroupSize) {
        const std::size_t end = std::min(begin + kGroupSize, size());
        Group& group = *new (body + begin / kGroupSize * sizeof(Group)) Group();
        if (m_head.isPlain) {
            group.extremes = withValues([&](const auto* values) { return scan(values, begin, end); });
            m_head.extremes.include(group.extremes);
        }
        // With both signs, the lowest positive value is yet another.
        const bool areEnough = m_head.isPlain && (group.extremes.lowest > 0 || group.extremes.highest <= 0);
        const std::array<quint16, 8> notables =
            areEnough ? std::array<quint16, 8>{static_cast<quint16>(begin), static_cast<quint16>(end - 1),
                                               static_cast<quint16>(group.extremes.lowestAt),
                                               static_cast<quint16>(group.extremes.highestAt)}
                      : NotableSearch::among(*this, begin, end);
        for (const quint16 place : std::span(notables).first(areEnough ? 4 : notables.size())) {
            group.notables |= quint64{1} << (place - begin);
        }
    }
    NotableSearch inBlock(*this, 0);
    const bool extremesAreEnough = m_head.isPlain && m_head.extremes.lowest > 0;
    if (extremesAreEnough) {
        const auto [earlier, later] = std::minmax(m_head.extremes.lowestAt, m_head.extremes.highestAt);
        for (const std::size_t place : {std::size_t{earlier}, std::size_t{later}, size() - 1}) {
            inBlock.consider(place);
        }
    }
    for (std::size_t group = 0; group < groupCount() && !extremesAreEnough; ++group) {
        for (quint64 rest = groups()[group].notables; rest != 0; rest &= rest - 1) {
            inBlock.consider(group * kGroupSize + std::countr_zero(rest));
        }
    }
    m_head.lowestStep = inBlock.lowestStep();
    m_head.highestStep = inBlock.highestStep();
    m_head.notables = inBlock.found();
    std::ranges::sort(m_head.notables);
    m_head.notableCount =
        static_cast<quint8>(std::ranges::unique(m_head.notables).begin() - m_head.notables.begin());
    std::ranges::transform(notables(), m_head.notableValues.begin(),
                           [this](std::size_t place) { return value(place); });
}

} // namespace stepwatch
