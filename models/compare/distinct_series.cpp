#include "models/compare/distinct_series.h"

#include "models/tensors/tensor_names.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

bool haveSameKeys(const std::shared_ptr<const RunData>& first, const std::shared_ptr<const RunData>& second) {
    return first == second || (first && std::ranges::equal(first->scalars, second->scalars, {},
                                                           &ScalarEntry::key, &ScalarEntry::key));
}

std::shared_ptr<const RunData> dataWith(std::vector<ScalarEntry> scalars) {
    auto data = std::make_shared<RunData>();
    data->scalars = std::move(scalars);
    data->indexScalars();
    return data;
}

/// The hook's loss of one sampled batch says less than its mean over the evaluation, and smdebug's export for
/// TensorBoard repeats the trial.
bool hasBetterFromHook(const RunData& data, const SeriesKey& key) {
    if (key.origin != Origin::Hook || (key.mode != Mode::Eval && key.mode != Mode::None) ||
        !plainLossName(key.tag)) {
        return false;
    }
    return std::ranges::any_of(data.scalarsTagged(key.mode == Mode::Eval ? u"evaluation/loss"_s : key.tag),
                               [&key](const ScalarEntry* other) {
                                   return other->key.origin == Origin::Hook && other->key.mode != key.mode;
                               });
}

/// What the Hugging Face Trainer calls an entry of its state in event files.
QString trainerEventTag(const QString& tag) {
    return tag.startsWith(u"eval_") || tag.startsWith(u"test_") ? tag.first(4) + u'/' + tag.sliced(5)
                                                                : u"train/"_s + tag;
}

} // namespace

bool DistinctSeries::update(const std::vector<ListedRun>& runs, bool needsTimes) {
    const bool isOtherNeed = std::exchange(m_needsTimes, needsTimes) != needsTimes;
    bool hasOtherSeries = alignWith(runs);
    std::vector<std::shared_ptr<RunSearch>> searches;
    std::ranges::transform(m_runs, std::back_inserter(searches), &RunSeries::search);
    m_search.update(searches, runs);
    std::vector<RunSeries*> changed;
    for (RunSeries& run : m_runs) {
        if (const RunSearch& searched = *run.search; run.recorded != searched.data || isOtherNeed) {
            const auto distinct = run.distinct;
            const auto renamed = std::exchange(run.renamed, {});
            run.recorded = searched.data;
            dropCopies(run, searched.copies);
            hasOtherSeries =
                hasOtherSeries || renamed != run.renamed || !haveSameKeys(distinct, run.distinct);
            changed.push_back(&run);
        }
    }
    if (auto tags = hasOtherSeries ? learnTags() : m_sharedTags; tags != m_sharedTags) {
        m_sharedTags = std::move(tags);
        changed.clear();
        std::ranges::transform(m_runs, std::back_inserter(changed), [](RunSeries& run) { return &run; });
    }
    for (RunSeries* run : changed) {
        run->shown = withSharedTags(*run);
    }
    return hasOtherSeries;
}

bool DistinctSeries::alignWith(const std::vector<ListedRun>& runs) {
    if (std::ranges::equal(m_runs, runs, {}, &RunSeries::id,
                           [](const ListedRun& listed) -> const QString& { return listed.run.id; })) {
        return false;
    }
    std::vector<RunSeries> old = std::exchange(m_runs, {});
    m_runs.reserve(runs.size());
    QHash<QString, RunSeries*> byId;
    for (RunSeries& run : old) {
        byId.insert(run.id, &run);
    }
    for (const ListedRun& listed : runs) {
        RunSeries* known = byId.take(listed.run.id);
        m_runs.push_back(known != nullptr ? std::move(*known) : RunSeries{listed.run.id});
    }
    return true;
}

void DistinctSeries::dropCopies(RunSeries& run, const std::vector<SeriesCopy>& copies) const {
    using Needed = SeriesMatch::Needed;
    const auto isNeedless = [&run](const ScalarEntry& entry) {
        return !entry.series || hasBetterFromHook(*run.recorded, entry.key);
    };
    if (copies.empty() && std::ranges::none_of(run.recorded->scalars, isNeedless)) {
        run.distinct = run.recorded;
        return;
    }
    std::vector<ScalarEntry> scalars = run.recorded->scalars;
    for (const auto& [originalIndex, copyIndex, needed] : copies) {
        ScalarEntry& original = scalars[originalIndex];
        ScalarEntry& copy = scalars[copyIndex];
        if (copy.key.tag != original.key.tag) {
            run.renamed.emplace(copy.key, original.key.tag);
            copy.key.tag = original.key.tag;
        }
        // The points change places and the key stays, so that a chart does not show which log is ahead.
        const bool isUnreplaced = original.series == run.recorded->scalars[originalIndex].series;
        if (needed == Needed::Copy && original.series &&
            (isUnreplaced || copy.series->size() > original.series->size()) &&
            (!m_needsTimes || isKnownTime(copy.series->earliestTime()))) {
            original.series = copy.series;
        }
        if (needed == Needed::Original || (needed == Needed::Copy && original.series)) {
            copy.series.reset();
        }
    }
    std::erase_if(scalars, isNeedless);
    run.distinct = dataWith(std::move(scalars));
}

std::map<DistinctSeries::Source, QString> DistinctSeries::learnTags() const {
    std::map<Source, QString> tags;
    std::map<Source, QString> ofTrainers;
    for (const RunSeries& run : m_runs) {
        for (const auto& [key, tag] : run.renamed) {
            tags.try_emplace({key.tag, key.file, key.origin}, tag);
        }
        for (const auto& [key, series] : run.distinct->scalars) {
            if (key.file == u"trainer_state") {
                ofTrainers.try_emplace({key.tag, key.file, key.origin}, trainerEventTag(key.tag));
            }
        }
    }
    // These names are known to go together, even if no shown run has both.
    for (const auto& known : ofTrainers) {
        if (std::ranges::any_of(m_runs, [&known](const RunSeries& run) {
                return run.distinct->scalarsByTag.contains(known.second);
            })) {
            tags.insert(known);
        }
    }
    return tags;
}

QString DistinctSeries::sharedTagOf(const RunSeries& run, const SeriesKey& key) const {
    const auto shared = m_sharedTags.find({key.tag, key.file, key.origin});
    // In a run that has both and yet no copy, they are different numbers.
    return shared == m_sharedTags.end() || run.distinct->scalarsByTag.contains(shared->second)
               ? key.tag
               : shared->second;
}

std::shared_ptr<const RunData> DistinctSeries::withSharedTags(const RunSeries& run) const {
    const auto keepsTag = [&](const ScalarEntry& entry) {
        return sharedTagOf(run, entry.key) == entry.key.tag;
    };
    if (m_sharedTags.empty() || std::ranges::all_of(run.distinct->scalars, keepsTag)) {
        return run.distinct;
    }
    std::vector<ScalarEntry> scalars = run.distinct->scalars;
    for (ScalarEntry& entry : scalars) {
        entry.key.tag = sharedTagOf(run, entry.key);
    }
    return dataWith(std::move(scalars));
}

std::vector<Variant> DistinctSeries::named(std::size_t run, const QString& name) const {
    const RunSeries& own = m_runs[run];
    std::vector<Variant> variants = scalarsNamed(*own.shown, name);
    return variants.empty() && own.shown != own.recorded ? scalarsNamed(*own.recorded, name) : variants;
}

QString DistinctSeries::shownTagOf(std::size_t run, const SeriesKey& key) const {
    const RunSeries& own = m_runs[run];
    const auto renamed = own.renamed.find(key);
    const QString& tag = renamed != own.renamed.end() ? renamed->second : key.tag;
    const std::vector<const ScalarEntry*> entries = own.distinct->scalarsTagged(tag);
    return entries.empty() || own.shown->scalarsByTag.contains(tag) ? tag
                                                                    : sharedTagOf(own, entries.front()->key);
}

QHash<QString, QString> DistinctSeries::renamedTags() const {
    QHash<QString, QString> tags;
    for (const auto& [source, tag] : m_sharedTags) {
        tags.insert(std::get<0>(source), tag);
    }
    return tags;
}

} // namespace stepwatch
