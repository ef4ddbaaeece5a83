#include "models/compare/copy_finder.h"

#include "models/compare/metric_name.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// How many series of like names one is compared with, so that the cost grows no faster than the run.
constexpr std::size_t kMostOfLikeName = 16;
/// In a run with more series than this, a printed one is compared only with those of like names.
constexpr std::size_t kMostForAnyName = 100;

/// Finding the pairs of a new series takes about as long as comparing this many points.
constexpr std::size_t kCostOfNewSeries = 500;

struct NamedSeries {
    std::size_t index;
    MetricName name;
};

auto logOfSeries(const ScalarEntry& entry) {
    return std::tie(entry.key.origin, entry.key.file, entry.key.folder, entry.key.worker);
}

/// Event files of several folders under one tag are meant to be told apart, as those of `add_scalars` are.
bool areFromTwoLogs(const SeriesKey& first, const SeriesKey& second) {
    return first.origin != second.origin || first.file != second.file || first.worker != second.worker ||
           (first.folder != second.folder && first.tag != second.tag);
}

/// Those of the script: from event files, then from other logs, then printed. Empty if one log has them all.
std::vector<NamedSeries> comparableSeries(const RunData& data) {
    std::vector<NamedSeries> all;
    for (std::size_t index = 0; index < data.scalars.size(); ++index) {
        if (const SeriesKey& key = data.scalars[index].key;
            key.origin != Origin::Hook && key.mode == Mode::None) {
            all.push_back({index});
        }
    }
    const auto logOf = [&data](const NamedSeries& series) { return logOfSeries(data.scalars[series.index]); };
    if (std::ranges::adjacent_find(all, std::not_equal_to(), logOf) == all.end()) {
        return {};
    }
    std::ranges::stable_sort(all, std::less(), logOf);
    for (NamedSeries& series : all) {
        series.name = MetricName::of(data.scalars[series.index].key);
    }
    return all;
}

/// A result that is printed once, as the last state of a bar is, has only a guessed step. It adds nothing to
/// a logged curve that has its tag or ends with its value.
bool isLoneResultOf(const ScalarEntry& logged, const ScalarEntry& printed) {
    const ScalarSeries& curve = *logged.series;
    const ScalarSeries& result = *printed.series;
    return result.size() == 1 &&
           (printed.key.tag == logged.key.tag ||
            Rounding::ofPrinted(curve, result).distance(curve[curve.size() - 1].value, result[0].value) <= 1);
}

/// Whether it keeps coming back to its steps with other values, as a file does that several runs write to.
/// Only a few stretches are looked at, so that the cost does not grow with the series.
bool hasSeveralWriters(const ScalarSeries& series) {
    constexpr std::size_t kStretches = 8;
    constexpr std::size_t kLongestStretch = 16;
    const std::size_t length = std::min(series.size(), kLongestStretch);
    for (std::size_t stretch = 0; stretch < kStretches && !series.hasRepeatingSteps(); ++stretch) {
        const std::size_t begin = (series.size() - length) * stretch / (kStretches - 1);
        std::size_t returns = 0;
        for (std::size_t index = begin + 1; index < begin + length; ++index) {
            const Point before = series[index - 1];
            const Point point = series[index];
            returns += point.step <= before.step && point.value != before.value ? 1 : 0;
        }
        if (returns >= std::max<std::size_t>(length / 4, 2)) {
            return true;
        }
    }
    return false;
}

/// A series that mixes the numbers of several runs contains this run's own, but must not take their place.
SeriesMatch::Needed neededOf(const SeriesMatch& match, const ScalarEntry& original, const ScalarEntry& copy) {
    using Needed = SeriesMatch::Needed;
    const Needed needed = match.needed();
    const ScalarEntry& kept = needed == Needed::Original ? original : copy;
    const ScalarEntry& other = needed == Needed::Original ? copy : original;
    if (!hasSeveralWriters(*kept.series) || hasSeveralWriters(*other.series)) {
        return needed;
    }
    // Logged points are never hidden, but a printed mixture is.
    return kept.key.origin != Origin::Printed ? Needed::Both
           : &kept == &copy                   ? Needed::Original
                                              : Needed::Copy;
}

} // namespace

std::vector<CopyFinder::Pair> CopyFinder::pairsIn(const RunData& data) {
    using Kind = SeriesMatch::Kind;
    using Candidates = std::vector<const NamedSeries*>;
    std::vector<Pair> pairs;
    const std::vector<NamedSeries> all = comparableSeries(data);
    QHash<QStringList, Candidates> byWords;
    QHash<QString, Candidates> loggedByWord;
    Candidates logged;
    for (const NamedSeries& series : all) {
        const SeriesKey& key = data.scalars[series.index].key;
        const bool isPrinted = key.origin == Origin::Printed;
        Candidates alike;
        const auto consider = [&](const Candidates& others) {
            for (const NamedSeries* other :
                 std::span(others).first(std::min(others.size(), kMostOfLikeName))) {
                const SeriesKey& otherKey = data.scalars[other->index].key;
                if (other->name.resembles(series.name) && std::ranges::count(alike, other) == 0 &&
                    areFromTwoLogs(otherKey, key)) {
                    alike.push_back(other);
                    pairs.push_back({other->index, series.index,
                                     otherKey.origin == key.origin ? Kind::Exact : Kind::Printed});
                }
            }
        };
        consider(byWords[series.name.words]);
        byWords[series.name.words].push_back(&series);
        if (!isPrinted) {
            for (const QString& word : series.name.words) {
                loggedByWord[word].push_back(&series);
            }
            logged.push_back(&series);
            continue;
        }
        for (const QString& word : series.name.words) {
            consider(loggedByWord[word]);
        }
        for (const NamedSeries* other :
             std::span(logged).first(all.size() <= kMostForAnyName ? logged.size() : 0)) {
            if (std::ranges::count(alike, other) == 0) {
                pairs.push_back({other->index, series.index, Kind::PrintedUnderOtherName});
            }
        }
    }
    // The groups of an optimiser's parameters often differ only in their weight decay.
    for (std::size_t index = 0; index < data.scalars.size(); ++index) {
        const SeriesKey& key = data.scalars[index].key;
        if (const qsizetype end = key.origin == Origin::Hook ? key.tag.indexOf(u"/group_") : -1; end > 0) {
            for (const ScalarEntry* first : data.scalarsTagged(key.tag.first(end))) {
                if (first->key.folder == key.folder) {
                    pairs.push_back(
                        {static_cast<std::size_t>(first - data.scalars.data()), index, Kind::Exact});
                }
            }
        }
    }
    return pairs;
}

void CopyFinder::renewPairs(const RunData& data) {
    std::map<std::pair<quint64, quint64>, Pair> known;
    for (Pair& pair : m_pairs) {
        const std::pair lineages(m_lineages[pair.original], m_lineages[pair.copy]);
        known.emplace(lineages, std::move(pair));
    }
    m_lineages.clear();
    for (const ScalarEntry& entry : data.scalars) {
        m_lineages.push_back(entry.series->lineage());
    }
    m_pairs = pairsIn(data);
    for (Pair& pair : m_pairs) {
        if (auto old = known.extract({m_lineages[pair.original], m_lineages[pair.copy]})) {
            pair.match = std::move(old.mapped().match);
            pair.differs = old.mapped().differs;
        }
    }
}

std::size_t CopyFinder::costOf(const RunData& data) const {
    if (std::ranges::adjacent_find(data.scalars, std::not_equal_to(), logOfSeries) == data.scalars.end()) {
        return 0;
    }
    std::size_t cost = 0;
    for (std::size_t index = 0; index < data.scalars.size(); ++index) {
        const ScalarSeries& series = *data.scalars[index].series;
        const bool isKnown = index < m_lineages.size() && m_lineages[index] == series.lineage();
        cost += isKnown ? series.size() - m_sizes[index] : series.size() + kCostOfNewSeries;
    }
    return cost;
}

std::vector<SeriesCopy> CopyFinder::update(const RunData& data) {
    if (!std::ranges::equal(m_lineages, data.scalars, {}, {},
                            [](const ScalarEntry& entry) { return entry.series->lineage(); })) {
        renewPairs(data);
    }
    m_sizes.resize(data.scalars.size());
    std::ranges::transform(data.scalars, m_sizes.begin(),
                           [](const ScalarEntry& entry) { return entry.series->size(); });
    std::vector<SeriesCopy> copies;
    for (Pair& pair : m_pairs) {
        if (!copies.empty() && copies.back().copy == pair.copy) {
            continue;
        }
        const ScalarEntry& original = data.scalars[pair.original];
        const ScalarEntry& copy = data.scalars[pair.copy];
        if (pair.kind == SeriesMatch::Kind::Printed && isLoneResultOf(original, copy)) {
            copies.push_back({pair.original, pair.copy});
            continue;
        }
        if (pair.differs) {
            continue;
        }
        if (!pair.match) {
            pair.match = std::make_unique<SeriesMatch>(pair.kind);
        }
        pair.match->update(*original.series, *copy.series);
        if (pair.match->isSame()) {
            copies.push_back({pair.original, pair.copy, neededOf(*pair.match, original, copy)});
        } else if (pair.match->isRefuted()) {
            pair.match.reset();
            pair.differs = true;
        }
    }
    return copies;
}

} // namespace stepwatch
