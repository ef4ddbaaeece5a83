#pragma once

#include "models/store/shared_list.h"

#include <QString>

#include <limits>
#include <utility>

namespace stepwatch {

/// A step and a mode step. A tensor can be saved several times in one optimiser step, as under accumulation
/// and in an evaluation, and then only the mode step tells those apart. Without modes, both are the step.
using StepPair = std::pair<qint64, qint64>;

/// What is known of one tensor at one step. Statistics are of its finite elements. What the saved data cannot
/// tell is NaN, which fails every comparison.
struct Figures {
    static constexpr float kUnknown = std::numeric_limits<float>::quiet_NaN();

    qint64 step = 0;
    qint64 modeStep = 0;
    double minimum = kUnknown;
    double maximum = kUnknown;
    double mean = kUnknown;
    double deviation = kUnknown;
    double norm = kUnknown;
    double meanMagnitude = kUnknown;
    float zeroShare = kUnknown;
    float nonFiniteShare = kUnknown;
    /// For a parameter: the norm of its change since the saved step before, over its norm then.
    float change = kUnknown;
    /// The steps since that one: those of the optimiser if they are known, and else mode steps.
    float changeSteps = kUnknown;
    /// For an activation that is nowhere negative: the share of its units that are hardly ever above zero.
    float deadShare = kUnknown;
    /// For one that lies within -1 and 1: the share of its values at the ends of a tanh or a sigmoid.
    float saturatedShare = kUnknown;
    /// Reductions give an upper bound here for `meanMagnitude`.
    float largestMagnitude = kUnknown;
    bool hasNan = false;
    bool hasInfinity = false;

    StepPair steps() const { return {step, modeStep}; }
    bool isFinite() const { return !hasNan && !hasInfinity; }
    /// The change for each step.
    double updateRatio() const { return double{change} / changeSteps; }

    /// Takes in one of smdebug's reductions. `size` is 0 if it is unknown.
    void addReduction(const QString& operation, double value, qint64 size);
};

/// By step and mode step. Copies share their storage, and never see later changes.
class FigureSeries {
public:
    FigureSeries();

    /// Those with the same pair of steps are replaced.
    void merge(std::vector<Figures> fresh);

    std::size_t size() const { return m_list.size(); }
    bool empty() const { return size() == 0; }
    const Figures& operator[](std::size_t index) const { return m_list[index]; }
    const Figures& back() const { return m_list[size() - 1]; }
    /// The index of the first at or after that step; else size().
    std::size_t firstFrom(qint64 step) const;
    /// The first at that step, or null.
    const Figures* at(qint64 step) const;
    const Figures* at(const StepPair& steps) const;
    /// Stays the same for as long as the series only grows at its end.
    quint64 lineage() const { return m_lineage; }

private:
    std::size_t lowerBound(const StepPair& steps) const;

    SharedList<Figures> m_list;
    quint64 m_lineage;
};

} // namespace stepwatch
