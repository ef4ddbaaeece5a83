#include "models/tensors/measuring.h"

#include "models/formats/tensors/tensor_statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

namespace stepwatch {

namespace {

using Block = TensorValues::Block;

float shareOf(qint64 part, qint64 whole) {
    return static_cast<float>(static_cast<double>(part) / static_cast<double>(whole));
}

void setStatistics(Figures& figures, const Statistics& statistics) {
    figures.minimum = statistics.minimum.value_or(Figures::kUnknown);
    figures.maximum = statistics.maximum.value_or(Figures::kUnknown);
    figures.mean = statistics.mean.value_or(Figures::kUnknown);
    figures.deviation = statistics.standardDeviation.value_or(Figures::kUnknown);
    figures.norm = statistics.l2Norm.value_or(Figures::kUnknown);
    figures.largestMagnitude = static_cast<float>(std::max(-figures.minimum, figures.maximum));
}

Figures figuresOf(const Moments& moments, qint64 size) {
    const ElementCounts& counts = moments.counts();
    Figures figures{.meanMagnitude = moments.meanMagnitude(),
                    .zeroShare = shareOf(counts.zeros, size),
                    .nonFiniteShare = shareOf(counts.notANumber + counts.infinite, size),
                    .hasNan = counts.notANumber > 0,
                    .hasInfinity = counts.infinite > 0};
    if (counts.zeros < size) { // a float would round the share of all but one in a billion up
        figures.zeroShare = std::min(figures.zeroShare, std::nextafter(1.0F, 0.0F));
    }
    setStatistics(figures, moments.statistics());
    return figures;
}

/// A unit is a channel of an image or a volume, and else an entry of the last axis.
class UnitCounter {
public:
    explicit UnitCounter(const TensorLayout& layout) : m_size(layout.size) {
        constexpr qint64 kMostUnits = qint64{1} << 20;
        constexpr qint64 kFewestSamples = 16;
        if (const TensorShape& shape = layout.shape; shape.size() >= 2 && m_size > 0) {
            const qint64 units = shape.size() >= 4 ? shape[1] : shape.back();
            m_runLength = shape.size() >= 4 ? m_size / shape[0] / units : 1;
            m_active.resize(units <= kMostUnits && m_size / units >= kFewestSamples ? units : 0);
        }
    }

    void add(Block block) {
        for (const double value : block) {
            m_nearMinusOne += value < -0.99 ? 1 : 0;
            m_nearOne += value > 0.99 ? 1 : 0;
            m_nearZero += std::abs(value) < 0.01 ? 1 : 0;
        }
        for (const double value : m_active.empty() ? Block() : block) {
            m_active[m_unit] += value > 0 ? 1 : 0;
            if (++m_inRun == m_runLength) {
                m_inRun = 0;
                m_unit = m_unit + 1 == m_active.size() ? 0 : m_unit + 1;
            }
        }
    }

    void fill(Figures& figures) const {
        // Probabilities are mostly near 0 too, but few of them are near 1.
        constexpr double kFewestOnes = 0.15;
        if (!m_active.empty() && figures.minimum >= 0 && figures.isFinite()) {
            const qint64 samples = m_size / std::ssize(m_active);
            figures.deadShare = shareOf(
                std::ranges::count_if(m_active, [samples](qint64 active) { return 100 * active < samples; }),
                std::ssize(m_active));
        }
        if (figures.minimum >= -1 && figures.maximum <= 1) {
            const qint64 low = figures.minimum < 0                         ? m_nearMinusOne
                               : shareOf(m_nearOne, m_size) >= kFewestOnes ? m_nearZero
                                                                           : 0;
            figures.saturatedShare = shareOf(low + m_nearOne, m_size);
        }
    }

private:
    qint64 m_size;
    qint64 m_runLength = 1;
    qint64 m_inRun = 0;
    std::size_t m_unit = 0;
    std::vector<qint64> m_active;
    qint64 m_nearMinusOne = 0;
    qint64 m_nearZero = 0;
    qint64 m_nearOne = 0;
};

/// One element from each of many equal stretches, at a random place so that no axis is favoured.
class Sampler {
public:
    explicit Sampler(qint64 size) : m_stretch((size + kMostSamples - 1) / kMostSamples) {}

    void add(Block block) {
        for (; m_next < m_seen + std::ssize(block);
             m_next = (m_next / m_stretch + 1) * m_stretch + static_cast<qint64>(m_chance() % m_stretch)) {
            if (const double value = block[m_next - m_seen]; std::isfinite(value)) {
                m_samples.push_back(value);
            }
        }
        m_seen += std::ssize(block);
    }

    std::optional<Percentiles> percentiles(const Figures& figures) {
        if (m_samples.empty()) {
            return std::nullopt;
        }
        std::ranges::sort(m_samples);
        Percentiles found{};
        for (std::size_t index = 0; index < found.size(); ++index) {
            const double place = static_cast<double>(index * (m_samples.size() - 1)) / 100;
            found[index] =
                std::lerp(m_samples[static_cast<std::size_t>(place)],
                          m_samples[static_cast<std::size_t>(std::ceil(place))], place - std::floor(place));
        }
        found.front() = figures.minimum;
        found.back() = figures.maximum;
        return found;
    }

private:
    static constexpr qint64 kMostSamples = 16'384;

    qint64 m_stretch;
    qint64 m_seen = 0;
    qint64 m_next = 0;
    std::minstd_rand m_chance;
    std::vector<double> m_samples;
};

class ChangeMeter {
public:
    void add(Block now, Block before) {
        for (std::size_t index = 0; index < before.size(); ++index) {
            m_changed += (now[index] - before[index]) * (now[index] - before[index]);
            m_before += before[index] * before[index];
        }
    }

    /// Infinite for a tensor that has left zero.
    float change() const { return m_changed == 0 ? 0 : static_cast<float>(std::sqrt(m_changed / m_before)); }

private:
    double m_changed = 0;
    double m_before = 0;
};

} // namespace

Result<Measures> measure(const TensorValues& values, MeasuringOptions options, const std::stop_token& stop) {
    if (!values.tensor.isNumeric() || values.size() == 0) {
        return Measures();
    }
    const bool countsUnits = options.isActivation && !values.tensor.isInteger();
    Moments moments;
    ChangeMeter change;
    UnitCounter units(countsUnits ? values.tensor.layout() : TensorLayout());
    Sampler sampler(values.size());
    const auto visit = [&](Block now, Block before) {
        moments.add(now);
        change.add(now, before);
        units.add(countsUnits ? now : Block());
        sampler.add(options.wantsPercentiles ? now : Block());
    };
    return values.forEachPair(stop, visit).map([&] {
        Figures figures = figuresOf(moments, values.size());
        figures.change = values.other ? change.change() : Figures::kUnknown;
        if (countsUnits) {
            units.fill(figures);
        }
        return Measures{figures, sampler.percentiles(figures)};
    });
}

Measures measure(const Distribution& histogram) {
    Measures measures;
    double count = 0;
    double sum = 0;
    double magnitudes = 0;
    double squares = 0;
    for (const auto& [left, right, inBucket] : histogram.buckets) {
        count += inBucket;
        sum += inBucket * std::midpoint(left, right);
        magnitudes += inBucket * (left < 0 && right > 0 ? (left * left + right * right) / (right - left) / 2
                                                        : std::abs(std::midpoint(left, right)));
        squares += inBucket * (left * left + left * right + right * right) / 3;
    }
    if (count == 0) {
        return measures;
    }
    Statistics statistics = histogram.statistics;
    statistics.mean = statistics.mean.value_or(sum / count);
    statistics.l2Norm = statistics.l2Norm.value_or(std::sqrt(squares));
    statistics.standardDeviation = statistics.standardDeviation.value_or(
        std::sqrt(std::max(0.0, squares / count - std::pow(sum / count, 2))));
    setStatistics(measures.figures, statistics);
    measures.figures.meanMagnitude = magnitudes / count;
    measures.figures.zeroShare = measures.figures.largestMagnitude == 0 ? 1 : Figures::kUnknown;

    Percentiles& percentiles = measures.percentiles.emplace();
    auto bucket = histogram.buckets.begin();
    double below = 0;
    for (std::size_t index = 0; index < percentiles.size(); ++index) {
        const double wanted = count * static_cast<double>(index) / 100;
        for (; below + bucket->count < wanted && bucket + 1 != histogram.buckets.end(); ++bucket) {
            below += bucket->count;
        }
        const double value =
            std::lerp(bucket->left, bucket->right, std::min(1.0, (wanted - below) / bucket->count));
        percentiles[index] =
            index == 0 ? value : std::max(value, percentiles[index - 1]); // buckets may overlap
    }
    return measures;
}

Figures figuresOfNumber(double value) {
    Moments moments;
    moments.add({&value, 1});
    return figuresOf(moments, 1);
}

} // namespace stepwatch
