#include "models/tensors/figures.h"

#include <algorithm>
#include <atomic>
#include <cmath>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

quint64 newLineage() {
    static std::atomic<quint64> last = 0;
    return ++last;
}

} // namespace

void Figures::addReduction(const QString& operation, double value, qint64 size) {
    const bool isAbsolute = operation.startsWith("abs_"_L1);
    const QStringView plain = QStringView(operation).sliced(isAbsolute ? 4 : 0);
    const bool isExtreme = plain == u"min" || plain == u"max";
    // Sums can overflow though every element is finite, and one element has no deviation.
    hasNan |= std::isnan(value) && (isExtreme || plain == u"mean" || plain == u"l1" || plain == u"l2");
    hasInfinity |= std::isinf(value) && isExtreme;
    if (!isFinite()) {
        nonFiniteShare = kUnknown;
    } else if (isExtreme || (plain == u"l2" && std::isfinite(value))) {
        nonFiniteShare = 0;
    }
    if (plain == u"l2") {
        norm = value;
    } else if (plain == u"l1" && size > 0) {
        meanMagnitude = value / static_cast<double>(size);
    } else if (plain == u"mean") {
        (isAbsolute ? meanMagnitude : mean) = value;
    } else if (isAbsolute && plain == u"max") {
        largestMagnitude = static_cast<float>(value);
    } else if (isExtreme && !isAbsolute) {
        (plain == u"min" ? minimum : maximum) = value;
        if (minimum <= maximum) {
            largestMagnitude = static_cast<float>(std::max(-minimum, maximum));
        }
    } else if (!isAbsolute && (plain == u"std" || plain == u"variance")) {
        deviation = plain == u"std" ? value : std::sqrt(value);
    }
    // The squares in a norm can underflow, so that one does not count.
    if (largestMagnitude == 0 || meanMagnitude == 0) {
        zeroShare = 1;
    }
}

FigureSeries::FigureSeries() : m_lineage(newLineage()) {}

void FigureSeries::merge(std::vector<Figures> fresh) {
    if (!empty() &&
        std::ranges::any_of(fresh, [this](const Figures& each) { return each.steps() <= back().steps(); })) {
        std::vector<Figures> all(size());
        std::ranges::generate(all, [this, index = std::size_t{0}]() mutable { return m_list[index++]; });
        fresh.insert(fresh.begin(), all.begin(), all.end());
        *this = {};
    }
    std::ranges::stable_sort(fresh, {}, &Figures::steps);
    const auto keptEnd =
        std::unique(fresh.rbegin(), fresh.rend(),
                    [](const Figures& one, const Figures& other) { return one.steps() == other.steps(); });
    m_list.append(std::span<const Figures>(keptEnd.base(), fresh.end()));
}

std::size_t FigureSeries::firstFrom(qint64 step) const {
    return lowerBound({step, std::numeric_limits<qint64>::min()});
}

const Figures* FigureSeries::at(qint64 step) const {
    const std::size_t index = firstFrom(step);
    return index < size() && m_list[index].step == step ? &m_list[index] : nullptr;
}

const Figures* FigureSeries::at(const StepPair& steps) const {
    const std::size_t index = lowerBound(steps);
    return index < size() && m_list[index].steps() == steps ? &m_list[index] : nullptr;
}

std::size_t FigureSeries::lowerBound(const StepPair& steps) const {
    std::size_t low = 0;
    for (std::size_t high = size(); low < high;) {
        const std::size_t middle = (low + high) / 2;
        if (m_list[middle].steps() < steps) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

} // namespace stepwatch
