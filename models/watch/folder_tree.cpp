#include "models/watch/folder_tree.h"

#include "models/base/paths.h"
#include "models/launch/run_folder.h"
#include "models/watch/job_log_reader.h"

#include <QDateTime>
#include <QElapsedTimer>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr qsizetype kFoldersPerRequest = 128;
constexpr std::size_t kMostActiveFolders = 128;
constexpr std::size_t kFoldersPerTurn = 24;
constexpr qsizetype kMostTextsInAFolder = 100;
constexpr std::size_t kFewestInACrowd = 2000;
constexpr std::ptrdiff_t kMostLivelyOthers = 128;
constexpr qint64 kActiveForMs = qint64{15} * 60 * 1000;

const Entry* findEntry(const Listing& listing, const QString& name) {
    const auto found = std::ranges::lower_bound(listing, name, {}, &Entry::name);
    return found != listing.end() && found->name == name ? &*found : nullptr;
}

Listing withoutCompanions(const QString& folder, Listing listing) {
    const QStringList companions = companionsOfLogsIn(folder, listing);
    std::erase_if(listing, [&companions](const Entry& entry) { return companions.contains(entry.name); });
    return listing;
}

} // namespace

FolderTree::FolderTree(const Source& source, QString root, ChangeNotifier* notifier)
    : m_source(source), m_openedRoot(std::move(root)), m_notifier(notifier) {}

void FolderTree::checkAll() {
    m_rootIsDue = true;
    for (const auto& [path, folder] : m_folders) {
        enqueue(path);
    }
}

void FolderTree::checkActive() {
    m_rootIsDue = true;
    const qint64 since = QDateTime::currentMSecsSinceEpoch() - kActiveForMs;
    std::vector<std::pair<qint64, QString>> active;
    for (const auto& [path, folder] : m_folders) {
        if (folder.lastWritten > since) {
            active.emplace_back(folder.lastWritten, path);
        }
    }
    std::ranges::sort(active, std::greater());
    active.resize(std::min(active.size(), kMostActiveFolders));
    // Of many that were merely recent when they were found, most have finished, so those take turns.
    const std::size_t turns = active.size() / kFoldersPerTurn + 1;
    for (std::size_t place = ++m_activeChecks; const auto& [time, path] : active) {
        if (place++ % turns == 0 || m_folders.at(path).wasSeenChanging) {
            enqueue(path);
        }
    }
}

void FolderTree::noteChanged(const QString& folder) {
    m_rootIsDue = m_rootIsDue || folder == m_top;
    enqueue(folder);
    // Its state is in files that no format claims.
    if (const auto known = m_folders.find(folder);
        known != m_folders.end() && !known->second.launchedRun.isEmpty()) {
        changeOf(known->second.launchedRun);
    }
}

TreeChanges FolderTree::advance(const QDeadlineTimer& deadline) {
    if (std::exchange(m_rootIsDue, false)) {
        examineRoot();
    }
    while (!m_queue.empty() || !m_links.empty()) {
        m_queue.empty() ? followLinks() : listQueued();
        if (deadline.hasExpired()) {
            break;
        }
    }
    joinStarts();
    m_firstScanIsDone = m_firstScanIsDone || !hasWork();
    return std::exchange(m_changes, {});
}

ScanState FolderTree::state() const {
    ScanState state{
        m_openedRoot, m_rootError,      m_rootEntry.isAbsent(), m_root == m_openedRoot ? QString() : m_root,
        {},           m_firstScanIsDone};
    for (const auto& [path, messages] : m_problems) {
        state.problems += messages;
    }
    state.datasets = m_datasets;
    return state;
}

Entry FolderTree::findRoot() {
    Entry entry = m_source.examineOne(m_root);
    if (!entry.isAbsent()) {
        return entry;
    }
    for (m_root = m_openedRoot; m_root != paths::parent(m_root);) {
        m_root = paths::parent(m_root);
        if (claimFile(m_root, false)) {
            if (Entry holder = m_source.examineOne(m_root); holder.kind == Entry::Kind::File) {
                return holder;
            }
        }
    }
    m_root = m_openedRoot;
    return entry;
}

void FolderTree::examineRoot() {
    using Kind = Entry::Kind;
    const Entry entry = findRoot();
    if (entry.error) { // what was read stays: the fault may pass
        m_rootEntry.error = entry.error;
        m_rootError = entry.error->message;
        return;
    }
    const bool isLog = entry.kind == Kind::File && claimFile(m_root, false).has_value();
    const bool isSame = entry.kind == m_rootEntry.kind && (isLog || entry.identity == m_rootEntry.identity);
    m_rootEntry = entry;
    if (isSame && m_folders.contains(m_top)) {
        if (!m_rootError.isEmpty() || isLog) {
            enqueue(m_top);
        }
        return;
    }
    forgetFolder(m_top);
    m_visited.clear();
    if (entry.kind == Kind::Missing) {
        m_rootError = tr("%1 does not exist.").arg(m_root);
    } else if (entry.kind != Kind::Folder && !isLog) {
        m_rootError = tr("%1 is neither a folder nor a log, such as a file with “tfevents” in its name or "
                         "one that ends in .csv or .jsonl.")
                          .arg(m_root);
    } else {
        m_top = isLog ? paths::parent(m_root) : m_root;
        addFolder(m_top, entry.identity);
        if (m_hasIdentities) {
            markAncestorsVisited();
        }
    }
}

void FolderTree::markAncestorsVisited() {
    // A link to a folder above the root is a loop too, and would drag in everything beside it.
    QStringList above;
    for (QString path = m_top + u"/.."_s; above.size() <= m_top.count(u'/'); path += u"/.."_s) {
        above << path;
    }
    for (const Entry& ancestor : m_source.examine(above)) {
        m_visited.insert(ancestor.identity);
    }
}

void FolderTree::enqueue(const QString& path) {
    if (const auto known = m_folders.find(path);
        known != m_folders.end() && !std::exchange(known->second.isQueued, true)) {
        m_queue.push_back(path);
    }
}

void FolderTree::listQueued() {
    QStringList batch;
    for (; !m_queue.empty() && batch.size() < kFoldersPerRequest; m_queue.pop_front()) {
        if (const auto known = m_folders.find(m_queue.front()); known != m_folders.end()) {
            known->second.isQueued = false;
            if (known->second.crowd && glanceAt(known->first, known->second)) {
                continue;
            }
            batch << known->first;
            // Just before the first listing: nothing falls between the two, and reading starts early.
            if (m_notifier != nullptr && !known->second.isListed) {
                m_notifier->watch(known->first);
            }
        }
    }
    if (batch.isEmpty()) {
        return;
    }
    const qint64 startMs = QDateTime::currentMSecsSinceEpoch();
    QElapsedTimer timer;
    timer.start();
    std::vector<Result<Listing>> listings =
        m_rootEntry.kind == Entry::Kind::File
            ? std::vector<Result<Listing>>(batch.size(), m_source.examine({m_root}))
            : m_source.list(batch);
    const qint64 listingNs = timer.nsecsElapsed();
    for (qsizetype index = 0; index < batch.size(); ++index) {
        const QString& path = batch[index];
        if (!m_folders.contains(path)) { // its parent, earlier in the batch, no longer has it
            continue;
        }
        m_problems.erase(path);
        if (path == m_top) {
            m_rootError = listings[index] ? QString() : listings[index].error().message;
        }
        if (listings[index]) {
            timer.start();
            applyListing(path, withoutCompanions(path, std::move(*listings[index])));
            if (m_folders.at(path).crowd) {
                noteCrowd(path, startMs, std::chrono::nanoseconds(listingNs + timer.nsecsElapsed()));
            }
        } else if (m_source.examineOne(path).isAbsent()) {
            enqueue(paths::parent(path));
        } else if (path != m_top) {
            m_problems[path] << listings[index].error().message;
        }
    }
}

bool FolderTree::glanceAt(const QString& path, Folder& folder) {
    const Crowd& crowd = *folder.crowd;
    std::vector<Entry> entries = m_source.examine(QStringList{path} + crowd.livelyFiles);
    const bool isStale = crowd.times != std::pair(entries.front().modifiedNs, entries.front().changedNs) ||
                         std::ranges::any_of(m_source.examine(crowd.danglingLinks), [](const Entry& entry) {
                             return entry.kind != Entry::Kind::Missing;
                         });
    if (crowd.mustBeListed.hasExpired() || (isStale && crowd.mayBeListed.hasExpired())) {
        return false;
    }
    if (isStale) { // so that it gets its turn
        folder.lastWritten = QDateTime::currentMSecsSinceEpoch();
        folder.wasSeenChanging = true;
    }
    for (Entry& entry : std::span(entries).subspan(1)) {
        if (const auto known = folder.files.find(entry.name);
            known != folder.files.end() && entry.kind == Entry::Kind::File) {
            entry.isLink = known->second.file.entry.isLink; // only a listing tells
            if (entry != known->second.file.entry) {
                noteWritten(folder, known->second, entry);
            }
        }
    }
    return true;
}

void FolderTree::noteCrowd(const QString& path, qint64 listedMs, std::chrono::nanoseconds cost) {
    // The first listing costs the most, since each name is put to the formats.
    constexpr std::chrono::nanoseconds kLongestRest = std::chrono::seconds(5);
    constexpr int kBusyRarity = 20;
    constexpr int kIdleRarity = 1000;
    constexpr qint64 kClockTickMs = 2000;
    Folder& folder = m_folders.at(path);
    Crowd& crowd = *folder.crowd;
    const Entry own = m_source.examineOne(path);
    const qint64 modifiedMs = own.modifiedNs / 1'000'000;
    const bool isSettled = modifiedMs < listedMs - kClockTickMs ||
                           modifiedMs > QDateTime::currentMSecsSinceEpoch() + kClockTickMs;
    crowd.times = isSettled ? std::optional(std::pair(own.modifiedNs, own.changedNs)) : std::nullopt;
    crowd.mayBeListed.setRemainingTime(std::min(kBusyRarity * cost, kLongestRest));
    crowd.mustBeListed.setRemainingTime(
        std::max<std::chrono::nanoseconds>(kIdleRarity * cost, std::chrono::minutes(1)));
    std::vector<const FoundFile*> files;
    files.reserve(folder.files.size());
    for (const auto& [name, known] : folder.files) {
        files.push_back(&known.file);
    }
    // All that may be logs, and the newest of the others.
    const auto others = std::ranges::partition(files, [](const FoundFile* file) {
        return file->format->createDecoder != nullptr || file->format->isDatabase;
    });
    const auto end = others.begin() + std::min(std::ssize(others), kMostLivelyOthers);
    std::ranges::nth_element(others, end, std::greater(),
                             [](const FoundFile* file) { return file->entry.modifiedNs; });
    const std::span lively(files.begin(), end);
    crowd.livelyFiles.clear();
    std::ranges::transform(lively, std::back_inserter(crowd.livelyFiles), &FoundFile::path);
}

void FolderTree::noteWritten(Folder& folder, KnownFile& known, const Entry& now) {
    known.file.entry = now;
    changeOf(known.run).files.push_back(known.file);
    folder.wasSeenChanging = folder.isListed;
    // The source's clock may be off, so a change that was seen counts as now.
    folder.lastWritten = std::max(folder.lastWritten, folder.isListed ? QDateTime::currentMSecsSinceEpoch()
                                                                      : now.modifiedNs / 1'000'000);
}

void FolderTree::followLinks() {
    for (const FolderLink& link : std::exchange(m_links, {})) {
        if (m_folders.contains(paths::parent(link.path))) {
            addFolder(link.path, link.identity);
        }
    }
}

void FolderTree::addFolder(const QString& path, const Identity& identity) {
    if (m_folders.contains(path) || (m_hasIdentities && !m_visited.insert(identity).second)) {
        return;
    }
    Folder& folder = m_folders[path];
    folder.identity = identity;
    if (path != m_top) {
        Folder& parent = m_folders.at(paths::parent(path));
        folder.launchedRun = parent.launchedRun;
        parent.subfolders[paths::name(path)] = identity;
        parent.lastWritten = parent.isListed ? QDateTime::currentMSecsSinceEpoch() : parent.lastWritten;
        parent.wasSeenChanging = parent.isListed;
    }
    enqueue(path);
}

void FolderTree::forgetFolder(const QString& path) {
    auto node = m_folders.extract(path);
    if (node.empty()) {
        return;
    }
    forgetContents(path, node.mapped());
    m_visited.erase(node.mapped().identity);
    m_problems.erase(path);
    if (m_notifier != nullptr) {
        m_notifier->unwatch(path);
    }
}

void FolderTree::forgetContents(const QString& path, Folder& folder) {
    m_datasets.erase(path);
    folder.crowd.reset();
    for (const auto& [name, identity] : std::exchange(folder.subfolders, {})) {
        forgetFolder(paths::join(path, name));
    }
    for (auto& [name, known] : std::exchange(folder.files, {})) {
        forgetFile(std::move(known));
    }
    if (folder.launchedRun == path) {
        folder.launchedRun.clear();
        release(path);
    }
}

void FolderTree::applyListing(const QString& path, const Listing& listing) {
    Folder& folder = m_folders.at(path);
    const bool isInsideRun = !folder.launchedRun.isEmpty() && folder.launchedRun != path;
    if (const bool isRun = !isInsideRun && isRunFolder(listing); isRun != (folder.launchedRun == path)) {
        forgetContents(path, folder); // everything under it changes hands
        if (isRun) {
            folder.launchedRun = path;
            ++m_runHolds[path];
            changeOf(path).isLaunched = true;
        }
    }
    applySubfolders(path, folder, listing);
    applyFiles(path, folder, listing);
    folder.isListed = true;
}

void FolderTree::applySubfolders(const QString& path, Folder& folder, const Listing& listing) {
    std::erase_if(folder.subfolders, [&](const auto& known) {
        const Entry* now = findEntry(listing, known.first);
        const bool isGone =
            now == nullptr ||
            (!now->error && (now->kind != Entry::Kind::Folder || now->identity != known.second));
        if (isGone) {
            forgetFolder(paths::join(path, known.first));
        }
        return isGone;
    });
    for (const Entry& entry : listing) {
        if (entry.error) {
            m_problems[path] << entry.error->message;
        } else if (entry.kind == Entry::Kind::Folder && !m_visited.contains(entry.identity)) {
            if (!entry.isLink) {
                addFolder(paths::join(path, entry.name), entry.identity);
            } else if (m_hasIdentities) { // without them, a loop could not be told
                m_links.push_back({paths::join(path, entry.name), entry.identity});
            }
        }
    }
}

void FolderTree::applyFiles(const QString& path, Folder& folder, const Listing& listing) {
    std::map<QString, KnownFile> before = std::exchange(folder.files, {});
    std::set<Identity> seen;
    const qint64 texts =
        std::ranges::count_if(listing, [](const Entry& entry) { return entry.name.endsWith(u".txt"); });
    const bool holdsDataset = texts > kMostTextsInAFolder;
    if (holdsDataset) {
        m_datasets[path] = texts;
    } else {
        m_datasets.erase(path);
    }
    const QStringList wereUnclaimed = std::exchange(folder.crowd, std::nullopt).value_or(Crowd()).unclaimed;
    QStringList unclaimed;
    auto take = [&, next = wereUnclaimed.begin()](const Entry& entry) mutable {
        next = std::find_if(next, wereUnclaimed.end(),
                            [&entry](const QString& name) { return name >= entry.name; });
        if (next != wereUnclaimed.end() && *next == entry.name) {
            unclaimed << *next;
            return;
        }
        auto node = before.extract(entry.name);
        std::optional<KnownFile> known =
            node ? std::move(node.mapped()) : identify(paths::join(path, entry.name), folder);
        if (!known) {
            unclaimed << entry.name;
        }
        if (!known || (holdsDataset && !node && known->file.format->isNamedLikeData)) {
            return;
        }
        const bool isSuperseded = known->file.path != known->file.finishedPath &&
                                  findEntry(listing, paths::name(known->file.finishedPath)) != nullptr;
        // The same data may have a second name.
        if (!entry.error && (isSuperseded || (m_hasIdentities && !seen.insert(entry.identity).second))) {
            if (node) {
                before.emplace(entry.name, std::move(*known));
            }
            return;
        }
        if (!entry.error && known->file.entry != entry) {
            if (!node) {
                ++m_runHolds[known->run];
                noteStart(*known);
            }
            noteWritten(folder, *known, entry);
        }
        folder.files.emplace(entry.name, std::move(*known));
    };
    for (const Entry& entry : listing) {
        if (entry.kind == Entry::Kind::File || (entry.error && before.contains(entry.name))) {
            take(entry);
        }
    }
    for (auto& [name, known] : before) {
        forgetFile(std::move(known));
    }
    // A folder of many runs is not such a crowd, since a new run should show at once.
    if (folder.files.size() + unclaimed.size() + (holdsDataset ? texts : 0) >= kFewestInACrowd) {
        Crowd& crowd = folder.crowd.emplace(Crowd{.unclaimed = unclaimed});
        for (const Entry& entry : listing) {
            if (entry.kind == Entry::Kind::Missing && crowd.danglingLinks.size() < kMostLivelyOthers) {
                crowd.danglingLinks << paths::join(path, entry.name);
            }
        }
    }
}

std::optional<FolderTree::KnownFile> FolderTree::identify(const QString& path, const Folder& folder) const {
    const bool inLaunchedRun = !folder.launchedRun.isEmpty();
    if (inLaunchedRun && JobLogLists::isList(path)) {
        return KnownFile{{path, path, {}, &JobLogReader::kFormat}, folder.launchedRun};
    }
    const std::optional<ClaimedFile> claimed = claimFile(path, inLaunchedRun);
    if (!claimed) {
        return std::nullopt;
    }
    const QString& claimedFolder = claimed->claim.folder;
    const QString run = inLaunchedRun                                           ? folder.launchedRun
                        : !m_isOneRun && paths::isWithin(claimedFolder, m_root) ? claimedFolder
                                                                                : m_root;
    const QString folderInRun =
        paths::isWithin(claimedFolder, run) ? paths::relative(claimedFolder, run) : QString();
    return KnownFile{{path, claimed->claim.finishedPath,
                      inLaunchedRun ? folderAsJobWroteIt(folderInRun) : folderInRun, claimed->format},
                     run,
                     inLaunchedRun || run != claimedFolder ? QString() : claimed->claim.resumedRun,
                     claimed->claim.startOrder};
}

void FolderTree::noteStart(const KnownFile& known) {
    if (!known.resumedRun.isEmpty()) {
        m_starts[known.resumedRun].emplace(known.startOrder, known.file.path);
        m_runsWithChangedStarts.insert(known.resumedRun);
    }
}

void FolderTree::joinStarts() {
    for (const QString& resumedRun : std::exchange(m_runsWithChangedStarts, {})) {
        const auto& starts = m_starts[resumedRun];
        for (const auto& [order, path] : starts) {
            const QString run = paths::parent(starts.begin()->second);
            KnownFile& known = m_folders.at(paths::parent(path)).files.at(paths::name(path));
            if (known.run != run) {
                reportGone(known);
                known.run = run;
                ++m_runHolds[run];
                changeOf(run).files.push_back(known.file);
            }
        }
        if (starts.empty()) {
            m_starts.erase(resumedRun);
        }
    }
}

void FolderTree::forgetFile(KnownFile known) {
    if (!known.resumedRun.isEmpty()) {
        m_starts[known.resumedRun].erase({known.startOrder, known.file.path});
        m_runsWithChangedStarts.insert(known.resumedRun);
    }
    reportGone(std::move(known));
}

void FolderTree::reportGone(KnownFile known) {
    known.file.entry = {};
    changeOf(known.run).files.push_back(std::move(known.file));
    release(known.run);
}

RunChange& FolderTree::changeOf(const QString& run) {
    RunChange& change = m_changes[run];
    change.exists = true;
    return change;
}

void FolderTree::release(const QString& run) {
    if (--m_runHolds[run] == 0) {
        m_runHolds.erase(run);
        m_changes[run] = {.wasRemoved = true, .exists = false};
    }
}

} // namespace stepwatch
