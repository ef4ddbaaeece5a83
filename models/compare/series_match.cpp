#include "models/compare/series_match.h"

#include "models/store/branches.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace stepwatch {
namespace {

/// Steps through the points that are not superseded, from `index` on, and leaves its place in `index`.
class CurrentPoints {
public:
    CurrentPoints(const ScalarSeries& series, std::size_t& index)
        : m_series(series), m_pieces(piecesOf(series)), m_index(index) {
        skipSuperseded();
    }

    bool isAtEnd() const { return m_piece == m_pieces.size(); }
    Point point() const { return m_series[m_index]; }
    void next() {
        ++m_index;
        skipSuperseded();
    }

private:
    void skipSuperseded() {
        while (!isAtEnd() && (m_pieces[m_piece].isSuperseded || m_pieces[m_piece].end <= m_index)) {
            m_index = std::max(m_index, m_pieces[m_piece++].end);
        }
    }

    const ScalarSeries& m_series;
    Pieces m_pieces;
    std::size_t m_piece = 0;
    std::size_t& m_index;
};

double valueAtIndex(const ScalarSeries& series, std::size_t index) {
    return series.block(index / PointBlock::kCapacity).value(index % PointBlock::kCapacity);
}

bool isSameValue(double first, double second) {
    return first == second || (std::isnan(first) && std::isnan(second));
}

} // namespace

Rounding Rounding::ofPrinted(const ScalarSeries& original, const ScalarSeries& copy) {
    constexpr std::size_t kSampled = 8;
    Digits digits;
    double largestCopy = 0;
    for (std::size_t index = 0; index < std::min(copy.size(), kSampled); ++index) {
        if (const double value = std::abs(valueAtIndex(copy, index)); std::isnormal(value)) {
            // Trailing zeros are lost, so 0.30 seems to have one decimal until a value such as 0.28 comes.
            const QByteArray text = QByteArray::number(value, 'e', QLocale::FloatingPointShortest);
            const auto mark = static_cast<int>(text.indexOf('e'));
            const int significant = std::max(mark - 1, 1);
            digits = {std::max(digits.decimals, significant - 1 - text.sliced(mark + 1).toInt()),
                      std::max(digits.significant, significant)};
            largestCopy = std::max(largestCopy, value);
        }
    }
    double largestOriginal = 0;
    for (std::size_t index = 0; index < std::min(original.size(), kSampled); ++index) {
        largestOriginal = std::max(largestOriginal, std::abs(valueAtIndex(original, index)));
    }
    const bool isPercentage = largestOriginal <= 1 && largestCopy > 2 && largestCopy <= 100;
    return {largestCopy > 0 ? std::optional(digits) : std::nullopt, isPercentage ? 100.0 : 1.0};
}

double Rounding::distance(double original, double copy) const {
    constexpr double kFloatPrecision = 2e-7;
    if (isSameValue(original * factor, copy)) {
        return 0;
    }
    if (!std::isfinite(original) || !std::isfinite(copy)) {
        return std::numeric_limits<double>::infinity();
    }
    double allowed = kFloatPrecision * std::abs(copy);
    if (digits) { // the format has either a fixed number of decimals, or of significant digits
        const double lastDigit = std::floor(std::log10(std::abs(copy))) + 1 - digits->significant;
        allowed += 0.5 * std::pow(10.0, std::max<double>(lastDigit, -digits->decimals));
    }
    return allowed > 0 ? std::abs(original * factor - copy) / allowed
                       : std::numeric_limits<double>::infinity();
}

void MatchByStep::advance(const ScalarSeries& original, const ScalarSeries& copy, const Rounding& rounding) {
    if (m_isRefuted) {
        return;
    }
    std::array sides{CurrentPoints(original, m_next[0]), CurrentPoints(copy, m_next[1])};
    while (!sides[0].isAtEnd() && !sides[1].isAtEnd()) {
        const Point first = sides[0].point();
        const Point second = sides[1].point();
        const double lead = static_cast<double>(second.step) - static_cast<double>(first.step) - m_shift;
        if (m_disputedStep && m_disputedStep != second.step) {
            m_isRefuted = true;
            return;
        }
        if (lead != 0) {
            const std::size_t behind = lead > 0 ? 0 : 1;
            m_extras.at(behind) = m_agreements > 0 ? Extra::Between : Extra::Before;
            sides.at(behind).next();
            continue;
        }
        if (rounding.distance(first.value, second.value) <= 1) {
            m_disputedStep.reset();
            m_agreements += m_agreements == 0 || !isSameValue(m_lastValue, second.value) ? 1 : 0;
            m_lastValue = second.value;
            sides[0].next();
        } else {
            m_disputedStep = second.step;
            m_extras[1] = Extra::Between;
        }
        sides[1].next();
    }
}

void MatchByOrder::advance(const ScalarSeries& original, const ScalarSeries& copy, const Rounding& rounding) {
    constexpr double kNearMiss = 20;
    const ScalarSeries& sparse = m_sparser == Sparser::Copy ? copy : original;
    const ScalarSeries& dense = m_sparser == Sparser::Copy ? original : copy;
    while (m_nextSparse < sparse.size() && !isRefuted()) {
        const double sought = valueAtIndex(sparse, m_nextSparse);
        const auto distanceAt = [&](std::size_t gap) {
            const double value = valueAtIndex(dense, m_nextDense + gap - 1);
            return m_sparser == Sparser::Copy ? rounding.distance(value, sought)
                                              : rounding.distance(sought, value);
        };
        const std::size_t left = dense.size() - m_nextDense;
        const bool keepsPace = m_lastGap > 0 && m_lastGap <= left && distanceAt(m_lastGap) <= 1;
        if (m_nextSparse > 0 && isSameValue(sought, valueAtIndex(sparse, m_nextSparse - 1))) {
            // A plateau or a redrawn bar proves nothing.
            m_nextDense += keepsPace ? m_lastGap : 0;
            ++m_nextSparse;
        } else if (keepsPace) {
            m_hasPassedNearMiss = false;
            noteFound(m_lastGap);
        } else {
            for (; m_passed < left && !isRefuted(); ++m_passed) {
                const double distance = distanceAt(m_passed + 1);
                if (distance <= 1) {
                    break;
                }
                m_hasPassedNearMiss = m_hasPassedNearMiss || distance <= kNearMiss;
            }
            if (m_passed == left || isRefuted()) {
                return;
            }
            noteFound(m_passed + 1);
        }
    }
}

void MatchByOrder::noteFound(std::size_t gap) {
    // A long, noisy series has nearly any rounded value somewhere, but then it has that value's neighbours
    // too.
    m_unlikelyByChance += m_hasPassedNearMiss ? 0 : 1;
    ++m_found;
    if (2 * m_unlikelyByChance > m_found && (m_found > 1 || gap == 1)) {
        m_agreements = m_unlikelyByChance;
    }
    m_isRegular = m_isRegular && (m_found <= 2 || gap == m_lastGap);
    m_lastGap = gap;
    m_widestGap = std::max(m_widestGap, gap);
    m_nextDense += gap;
    ++m_nextSparse;
    m_passed = 0;
    m_hasPassedNearMiss = false;
}

int MatchByOrder::agreements() const {
    constexpr std::size_t kSlack = 4;
    return m_passed >= (m_isRegular ? m_lastGap : kSlack * m_widestGap) || isRefuted() ? 0 : m_agreements;
}

SeriesMatch::SeriesMatch(Kind kind) : m_kind(kind), m_byStep(1) {
    if (kind != Kind::Exact) {
        // Scripts often print a step counted from 1, and log it counted from 0.
        m_byStep.insert(m_byStep.end(), {MatchByStep(1), MatchByStep(-1)});
        const std::size_t reach = kind == Kind::Printed ? 100'000 : 1000;
        m_byOrder = {{MatchByOrder::Sparser::Copy, reach}, {MatchByOrder::Sparser::Original, reach}};
    }
}

void SeriesMatch::update(const ScalarSeries& original, const ScalarSeries& copy) {
    if (const std::array sizes{original.size(), copy.size()}; std::exchange(m_sizes, sizes) == sizes) {
        return;
    }
    const Rounding rounding = m_kind == Kind::Exact ? Rounding() : Rounding::ofPrinted(original, copy);
    for (MatchByStep& match : m_byStep) {
        match.advance(original, copy, rounding);
    }
    for (MatchByOrder& match : m_byOrder) {
        match.advance(original, copy, rounding);
    }
    m_isCopyAhead = copy.highestStep() > original.highestStep();
    // A log without times may be written only now and then, as a Trainer's state is at each checkpoint.
    m_mayCopyStandIn =
        m_kind == Kind::Exact || (!isKnownTime(original.earliestTime()) && rounding.factor == 1);
}

bool SeriesMatch::isSame() const {
    const auto convinces = [fewest = m_kind == Kind::PrintedUnderOtherName ? 3 : 1](const auto& match) {
        return match.agreements() >= fewest;
    };
    return std::ranges::any_of(m_byStep, convinces) || std::ranges::any_of(m_byOrder, convinces);
}

bool SeriesMatch::isRefuted() const {
    return std::ranges::all_of(m_byStep, &MatchByStep::isRefuted) &&
           std::ranges::all_of(m_byOrder, &MatchByOrder::isRefuted);
}

SeriesMatch::Needed SeriesMatch::needed() const {
    const MatchByStep& match = m_byStep.front();
    if (match.agreements() > 0 && !match.hasExtra(0) && !match.hasExtra(1)) {
        return m_isCopyAhead && m_mayCopyStandIn ? Needed::Copy : Needed::Original;
    }
    const auto covers = [&](std::size_t side) {
        return !match.hasExtra(1 - side) && (match.isDenser(side) || m_sizes.at(1 - side) == 1);
    };
    return m_kind != Kind::Exact || covers(0) ? Needed::Original : covers(1) ? Needed::Copy : Needed::Both;
}

} // namespace stepwatch
