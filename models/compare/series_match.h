#pragma once

#include "models/store/scalar_series.h"

#include <array>

namespace stepwatch {

/// How closely a value of a copy must agree with that of its original.
struct Rounding {
    /// The most that the copy was seen to have. Absent for a copy that is exact, up to the precision of a
    /// float.
    struct Digits {
        int decimals = 0;
        int significant = 1;
    };

    std::optional<Digits> digits;
    /// 100 where the copy is a percentage of the original.
    double factor = 1;

    /// From the first values of each.
    static Rounding ofPrinted(const ScalarSeries& original, const ScalarSeries& copy);

    /// The difference, as a multiple of the largest that rounding explains.
    double distance(double original, double copy) const;
};

/// Compares two series at the steps that they share, leaving out what a resume has superseded.
class MatchByStep {
public:
    /// `shift` is how far the steps of the copy are ahead.
    explicit MatchByStep(int shift = 0) : m_shift(shift) {}

    void advance(const ScalarSeries& original, const ScalarSeries& copy, const Rounding& rounding);

    bool isRefuted() const { return m_isRefuted; }
    /// How many values agree, not counting one that repeats the last. 0 while any does not agree.
    int agreements() const { return m_isRefuted || m_disputedStep ? 0 : m_agreements; }
    /// Whether the original (0) or the copy (1) has a step that the other has passed over.
    bool hasExtra(std::size_t side) const { return m_extras.at(side) != Extra::None; }
    /// The same, after their first shared step.
    bool isDenser(std::size_t side) const { return m_extras.at(side) == Extra::Between; }

private:
    enum class Extra : quint8 { None, Before, Between };

    int m_shift;
    std::array<std::size_t, 2> m_next{};
    std::array<Extra, 2> m_extras{};
    int m_agreements = 0;
    double m_lastValue = 0;
    /// A progress bar shows several values at one step, and a later one may yet agree.
    std::optional<qint64> m_disputedStep;
    bool m_isRefuted = false;
};

/// Looks for each value of the sparser series in the denser one, in their order and whatever their steps.
class MatchByOrder {
public:
    enum class Sparser { Original, Copy };

    /// It gives up on a value that is not among the next `reach` points.
    MatchByOrder(Sparser sparser, std::size_t reach) : m_sparser(sparser), m_reach(reach) {}

    void advance(const ScalarSeries& original, const ScalarSeries& copy, const Rounding& rounding);

    bool isRefuted() const { return m_passed > m_reach; }
    /// How many values agree, leaving out those that may do so by chance. 0 while one is overdue.
    int agreements() const;

private:
    void noteFound(std::size_t gap);

    Sparser m_sparser;
    std::size_t m_reach;
    std::size_t m_nextSparse = 0;
    /// Just past the last point that was found.
    std::size_t m_nextDense = 0;
    /// How many points from there on do not have the value that is sought.
    std::size_t m_passed = 0;
    bool m_hasPassedNearMiss = false;
    std::size_t m_lastGap = 0;
    std::size_t m_widestGap = 0;
    bool m_isRegular = true;
    int m_found = 0;
    int m_unlikelyByChance = 0;
    int m_agreements = 0;
};

/// Tells whether one growing series holds the same numbers as another. Each update goes on where the last
/// one stopped, so all of them together take one pass over the points.
class SeriesMatch {
public:
    enum class Kind {
        /// From another log, with the same values at the same steps.
        Exact,
        /// Perhaps rounded, at fewer or more steps, or counted in another way.
        Printed,
        /// The same, under a name that gives no reason to expect it. That takes more points to believe.
        PrintedUnderOtherName,
    };

    /// Which of the two it takes to show all their points.
    enum class Needed { Original, Copy, Both };

    explicit SeriesMatch(Kind kind);

    /// Both must have grown from those of the last call.
    void update(const ScalarSeries& original, const ScalarSeries& copy);

    bool isSame() const;
    /// No further points can make them the same.
    bool isRefuted() const;
    /// Of two that are the same.
    Needed needed() const;

private:
    Kind m_kind;
    /// The first is for equal steps.
    std::vector<MatchByStep> m_byStep;
    std::vector<MatchByOrder> m_byOrder;
    std::array<std::size_t, 2> m_sizes{};
    bool m_isCopyAhead = false;
    bool m_mayCopyStandIn = false;
};

} // namespace stepwatch
