#include "models/runs/run_merger.h"

#include "models/base/paths.h"
#include "models/text/json.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using Runs = std::map<QString, const Run*>;

struct Member {
    const Run* run;
    /// What its series go by in the merged run.
    QString folder;
};

/// Such a folder holds the history again, up to when it was written.
bool repeatsHistory(const QString& folder) {
    static const QRegularExpression name(uR"((\A|/)(checkpoint-\d+|primitive)\z)"_s);
    return !folder.isEmpty() && folder.contains(name);
}

/// `add_scalars("a/b", {"k": …})` writes the tag `a/b` into `a_b_k` or into `a/b/k`. Gives the parent and
/// `k`.
std::optional<std::pair<QString, QString>> addScalarsParent(const Run& run) {
    if (run.data->scalars.size() != 1 || !run.data->payloads.empty() || !run.data->media.empty()) {
        return std::nullopt;
    }
    const QString& tag = run.data->scalars.front().key.tag;
    for (const QString& start : {QString(tag).replace(u'/', u'_') + u'_', tag + u'/'}) {
        if (const qsizetype at = run.id.lastIndexOf(u'/' + start); at > 0) {
            return std::pair(run.id.first(at), run.id.sliced(at + 1 + start.size()));
        }
    }
    return std::nullopt;
}

bool holdsOnlyResults(const Run& run) {
    return !run.data->hparams.isEmpty() && run.data->pointCount() == run.data->scalars.size();
}

/// One writer may also log a whole sweep, with a subfolder for each trial. Those stay runs of their own.
bool isHparamsOfParent(const Run& run, const Runs& runs) {
    const QString parent = paths::parent(run.id);
    if (!holdsOnlyResults(run) || !runs.contains(parent)) {
        return false;
    }
    for (auto other = runs.lower_bound(parent + u'/');
         other != runs.end() && paths::isWithin(other->first, parent); ++other) {
        const QVariantMap& hparams = other->second->data->hparams;
        if (!hparams.isEmpty() && hparams != run.data->hparams && other->second != &run &&
            paths::parent(other->first) == parent) {
            return false;
        }
    }
    return true;
}

/// Outside a launch, our hook writes its scalars into the trial.
bool isScalarsOfTrial(const Run& run, const Runs& runs) {
    const auto parent = paths::name(run.id) == u"scalars" ? runs.find(paths::parent(run.id)) : runs.end();
    return parent != runs.end() &&
           std::ranges::any_of(parent->second->data->scalars,
                               [](const ScalarEntry& entry) { return entry.key.mode != Mode::None; });
}

/// Hosts that share their home folders all show the runs of each.
bool isSeenFromElsewhere(const Run& run, const Runs& runs) {
    if (!run.launched || !run.runFile || run.launched->partOf) {
        return false;
    }
    const QString host = run.runFile->at({u"target"_s, u"host"_s}).text();
    const auto own = runs.find(Location::onHost(host, run.location.path()).toString());
    return own != runs.end() && own->second != &run && own->second->launched &&
           own->second->launched->created == run.launched->created;
}

/// The id of the run that it belongs to, and the run's name in it.
std::pair<QString, QString> placeOf(const Run& run, const Runs& runs) {
    // A tracker knows where its runs end, so nothing is guessed about those.
    if (run.launched || run.id == run.root || run.isInFile() || !run.data->tracked.tracker.isEmpty()) {
        return {run.id, {}};
    }
    const QString parent = paths::parent(run.id);
    const QString name = paths::name(run.id);
    const bool isKeras = (name == u"train" && runs.contains(paths::join(parent, u"validation"_s))) ||
                         (name == u"validation" && runs.contains(paths::join(parent, u"train"_s)));
    if (isKeras || isScalarsOfTrial(run, runs) || repeatsHistory(name) || isHparamsOfParent(run, runs)) {
        return {parent, name};
    }
    // The writer's own file lies in the parent, which tells this from a sweep named `loss_mse`, `loss_l1`.
    const auto place = addScalarsParent(run);
    return place && runs.contains(place->first) ? *place : std::pair(run.id, QString());
}

/// Of the copies of one history, keeps the one that reaches furthest.
void dropRepeats(RunData& data) {
    // The folder whose history it is, by the folder of each copy.
    QHash<QString, QString> homes;
    for (const ScalarEntry& entry : data.scalars) {
        if (const QString& folder = entry.key.folder; !homes.contains(folder) && repeatsHistory(folder)) {
            const QString home = folder.section(u'/', 0, -2);
            homes.insert(folder, home);
            homes.insert(home, home);
        }
    }
    using History = std::tuple<QString, QString, Origin, qint64>;
    const auto historyOf = [&homes](const ScalarEntry& entry) {
        return History(homes.value(entry.key.folder), entry.key.tag, entry.key.origin,
                       entry.series->lowestStep());
    };
    const auto rankOf = [](const ScalarEntry& entry) {
        return std::pair(entry.series->highestStep(), paths::name(entry.key.folder) == u"primitive");
    };
    std::map<History, std::size_t> best;
    std::vector<ScalarEntry> kept;
    for (ScalarEntry& entry : data.scalars) {
        const std::size_t place = homes.contains(entry.key.folder) && entry.key.mode == Mode::None
                                      ? best.try_emplace(historyOf(entry), kept.size()).first->second
                                      : kept.size();
        if (place == kept.size() ||
            (entry.key.folder == kept[place].key.folder && !repeatsHistory(entry.key.folder))) {
            kept.push_back(std::move(entry));
        } else if (rankOf(entry) > rankOf(kept[place])) {
            kept[place] = std::move(entry);
        }
    }
    data.scalars = std::move(kept);
}

/// Of a launch on several hosts, any may be the one that runs the tracker.
void addFacts(TrackerFacts& facts, const TrackerFacts& further) {
    const double flushDelay = std::max(facts.flushDelay, further.flushDelay);
    if (facts.tracker.isEmpty()) {
        facts = further;
    }
    facts.flushDelay = flushDelay;
}

std::shared_ptr<const RunData> mergeData(const std::vector<Member>& members) {
    auto merged = std::make_shared<RunData>(*members.front().run->data);
    merged->scalars.clear();
    merged->payloads.clear();
    merged->media.clear();
    for (const Member& member : members) {
        const auto append = [&member](auto& all, const auto& own) {
            for (auto entry : own) {
                if (!member.folder.isEmpty()) { // only a launched run has subfolders of its own
                    entry.key.folder =
                        entry.key.folder.isEmpty() ? member.folder : member.folder + u'/' + entry.key.folder;
                }
                all.push_back(std::move(entry));
            }
        };
        const RunData& data = *member.run->data;
        merged->isSmdebugInCharge = merged->isSmdebugInCharge || data.isSmdebugInCharge;
        append(merged->scalars, data.scalars);
        append(merged->payloads, data.payloads);
        append(merged->media, data.media);
        merged->hparams.insert(data.hparams);
        merged->hookHparams.insert(data.hookHparams);
        if (&member != &members.front()) {
            merged->samples.insert(merged->samples.end(), data.samples.begin(), data.samples.end());
            merged->deviceNames.insert(data.deviceNames);
            merged->gpuNotes.insert(data.gpuNotes);
            merged->hostsWithoutZone += data.hostsWithoutZone;
            merged->documents.insert(data.documents);
            merged->charts += data.charts;
            merged->progress.steps = std::max(merged->progress.steps, data.progress.steps);
            addFacts(merged->tracked, data.tracked);
        }
    }
    dropRepeats(*merged);
    merged->indexScalars();
    return merged;
}

using JobLogs = std::shared_ptr<const std::vector<JobLog>>;

JobLogs joined(const JobLogs& first, const JobLogs& second) {
    if (!first || !second || second->empty()) {
        return first ? first : second;
    }
    std::vector<JobLog> all = *first;
    all.insert(all.end(), second->begin(), second->end());
    return std::make_shared<const std::vector<JobLog>>(std::move(all));
}

MergedRun mergedRunOf(const QString& id, const std::vector<Member>& members) {
    MergedRun whole{*members.front().run};
    whole.run.id = id;
    if (!members.front().run->isInFile()) {
        whole.run.location = Location::parse(id);
    }
    for (const Member& member : members) {
        const Run& run = *member.run;
        if (run.id != id) {
            whole.merged << run.id;
        }
        if (&member != &members.front()) {
            whole.run.problems += run.problems;
            whole.run.jobLogs = joined(whole.run.jobLogs, run.jobLogs);
            whole.run.bytesDone += run.bytesDone;
            whole.run.bytesTotal += run.bytesTotal;
            whole.run.modifiedMs = std::max(whole.run.modifiedMs, run.modifiedMs);
        }
    }
    return whole;
}

} // namespace

std::map<QString, MergedRun> RunMerger::merge(const Runs& runs) {
    std::map<QString, std::vector<Member>> byWhole;
    std::map<QString, QString> chiefs;
    for (const auto& [id, run] : runs) {
        for (const QString& part :
             run->launched && !run->launched->partOf ? textsOf(run->launched->parts) : QStringList()) {
            if (part != id && runs.contains(part) && runs.at(part)->launched &&
                runs.at(part)->launched->partOf) {
                chiefs.emplace(part, id);
            }
        }
    }
    for (const auto& [id, run] : runs) {
        if (!chiefs.contains(id) && !isSeenFromElsewhere(*run, runs)) {
            const auto [whole, folder] = placeOf(*run, runs);
            byWhole[whole].push_back({run, folder});
        }
    }
    for (const auto& [part, chief] : chiefs) {
        byWhole[chief].push_back({runs.at(part), runs.at(part)->location.host()});
    }
    std::map<QString, Merged> previous = std::exchange(m_merged, {});
    std::map<QString, MergedRun> wholes;
    for (const auto& [id, members] : byWhole) {
        MergedRun& whole = wholes.emplace_hint(wholes.end(), id, mergedRunOf(id, members))->second;
        if (whole.merged.isEmpty() && !whole.run.launched) { // a launched run holds its checkpoints already
            continue;
        }
        Merged merged;
        for (const Member& member : members) {
            merged.places.emplace_back(member.run->id, member.folder);
            merged.members.push_back(member.run->data);
        }
        merged.data = merged.members == previous[id].members ? previous[id].data : mergeData(members);
        whole.run.data = merged.data;
        m_merged.emplace(id, std::move(merged));
    }
    return wholes;
}

MergedRun RunMerger::mergeAgain(const QString& id, const Runs& runs) {
    const auto known = m_merged.find(id);
    if (known == m_merged.end()) {
        return {*runs.at(id)};
    }
    Merged& merged = known->second;
    std::vector<Member> members;
    const auto before = std::exchange(merged.members, {});
    for (const auto& [own, folder] : merged.places) {
        merged.members.push_back(members.emplace_back(Member{runs.at(own), folder}).run->data);
    }
    MergedRun whole = mergedRunOf(id, members);
    whole.run.data = merged.data = merged.members == before ? merged.data : mergeData(members);
    return whole;
}

} // namespace stepwatch
