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

struct NamedSeries {
    std::size_t index;
    MetricName name;
};

/// Event files of several folders under one tag are meant to be told apart, as those of `add_scalars` are.
bool areFromTwoLogs(const SeriesKey& first, const SeriesKey& second) {
    return first.origin != second.origin || first.file != second.file || first.worker != second.worker ||
           (first.folder != second.folder && first.tag != second.tag);
}

/// Those of the script: from event files, then from other logs, then printed. Empty if one log has them all.
std::vector<NamedSeries> comparableSeries(const RunData& data) {
    std::vector<NamedSeries> all;
    const auto keyOf = [&data](const NamedSeries& series) -> const SeriesKey& {
        return data.scalars[series.index].key;
    };
    for (std::size_t index = 0; index < data.scalars.size(); ++index) {
        if (const SeriesKey& key = data.scalars[index].key;
            key.origin != Origin::Hook && key.mode == Mode::None) {
            all.push_back({index});
        }
    }
    const auto logOf = [&keyOf](const NamedSeries& series) {
        return std::tie(keyOf(series).origin, keyOf(series).file, keyOf(series).folder, keyOf(series).worker);
    };
    if (std::ranges::adjacent_find(all, std::not_equal_to(), logOf) == all.end()) {
        return {};
    }
    std::ranges::stable_sort(all, std::less(), logOf);
    for (NamedSeries& series : all) {
        series.name = MetricName::of(keyOf(series));
    }
    return all;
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

std::vector<SeriesCopy> CopyFinder::update(const RunData& data) {
    if (!std::ranges::equal(m_lineages, data.scalars, {}, {},
                            [](const ScalarEntry& entry) { return entry.series->lineage(); })) {
        renewPairs(data);
    }
    std::vector<SeriesCopy> copies;
    for (Pair& pair : m_pairs) {
        if (pair.differs || (!copies.empty() && copies.back().copy == pair.copy)) {
            continue;
        }
        if (!pair.match) {
            pair.match = std::make_unique<SeriesMatch>(pair.kind);
        }
        pair.match->update(*data.scalars[pair.original].series, *data.scalars[pair.copy].series);
        if (pair.match->isSame()) {
            copies.push_back({pair.original, pair.copy, pair.match->needed()});
        } else if (pair.match->isRefuted()) {
            pair.match.reset();
            pair.differs = true;
        }
    }
    return copies;
}

} // namespace stepwatch
