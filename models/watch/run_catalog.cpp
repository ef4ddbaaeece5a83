#include "models/watch/run_catalog.h"

#include "models/base/home.h"
#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/platform/this_thread.h"
#include "models/sources/schemes.h"
#include "models/text/secrets.h"
#include "models/watch/copied_runs.h"
#include "models/watch/owned_files.h"
#include "models/watch/root_loader.h"

using namespace std::chrono_literals;

namespace stepwatch {
namespace {

constexpr auto kShortestQuietPeriod = 80ms;
constexpr auto kLongestQuietPeriod = 1500ms;
constexpr auto kPatienceAtExit = 1s;
constexpr std::size_t kManyRuns = 3000;

} // namespace

RunCatalog::RunCatalog(QObject* parent)
    : QObject(parent), m_quietPeriod([this] {
          if (m_updateIsWaiting) {
              takeUpdates();
          }
      }) {
    connect(this, &RunCatalog::updateArrived, this, &RunCatalog::scheduleUpdates, Qt::QueuedConnection);
}

RunCatalog::~RunCatalog() {
    m_roots.clear();
    const QDeadlineTimer deadline(kPatienceAtExit);
    for (const auto& threads : m_threads) {
        if (const auto scheduler = threads.lock()) {
            scheduler->waitUntilIdle(deadline);
        }
    }
}

void RunCatalog::addRoot(const QString& path, IfMissing ifMissing, std::shared_ptr<const Source> source) {
    if (roots().contains(path)) {
        return;
    }
    qInfo("Watching %s", qUtf8Printable(secrets::maskedText(path)));
    if (!source) {
        source = sourceForWatching(Location::parse(path));
    }
    startLoading(*m_roots.emplace_back(std::make_unique<Root>(Root{path, ifMissing, std::move(source)})));
    emit changed();
}

void RunCatalog::setHints(const ReadingHints& hints) {
    if (std::exchange(m_hints, hints) != hints) {
        for (const auto& root : m_roots) {
            startLoading(*root);
        }
        reindex();
        emit reportsChanged();
        emit changed();
    }
}

void RunCatalog::setPaused(bool isPaused) {
    m_isPaused = isPaused;
    if (!isPaused && m_updateIsWaiting && !m_quietPeriod.isActive()) {
        m_quietPeriod.start(kShortestQuietPeriod);
    }
}

void RunCatalog::startLoading(Root& root) {
    root.loader = std::make_unique<RootLoader>(root.source, root.path, m_hints,
                                               [this] { emit updateArrived(QPrivateSignal()); });
    if (m_owned) {
        root.loader->setOwnedFiles(m_owned, true);
    }
    root.runs.clear();
    root.reports.clear();
    root.unreadCounts.clear();
    root.isLoading = true;
    std::erase_if(m_threads, [](const auto& threads) { return threads.expired(); });
    m_threads.push_back(root.loader->threads());
}

void RunCatalog::removeRoot(const QString& path) {
    std::erase_if(m_roots, [&](const auto& root) { return root->path == path; });
    reindex();
    shareOwnedFiles(false);
    emit reportsChanged();
    emit changed();
}

QStringList RunCatalog::roots() const {
    QStringList all;
    for (const auto& root : m_roots) {
        all << root->path;
    }
    return all;
}

QStringList RunCatalog::openedRoots() const {
    QStringList opened;
    for (const auto& root : m_roots) {
        if (root->ifMissing == IfMissing::Report && root->path != home::runsFolder()) {
            opened << root->path;
        }
    }
    return opened;
}

const Run* RunCatalog::find(const QString& id) const {
    const auto found = m_runs.find(id);
    return found == m_runs.end() ? nullptr : found->second;
}

bool RunCatalog::hasRunsUnder(const QString& root) const {
    return std::ranges::any_of(m_roots, [&](const auto& known) {
        return known->path == root && (!known->runs.empty() || !known->owners.isEmpty());
    });
}

QSet<QString> RunCatalog::ownersOfLogsUnder(const QString& root) const {
    const auto known = std::ranges::find(m_roots, root, &Root::path);
    QSet<QString> owners =
        known == m_roots.end() ? QSet<QString>() : (*known)->owners + m_launchesOfCopiedRuns.value(root);
    for (const QString& owner : owners.values()) { // with the further runs that their jobs logged
        for (auto run = m_runs.lower_bound(owner + u'/');
             run != m_runs.end() && paths::isWithin(run->first, owner); ++run) {
            owners.insert(run->first);
        }
    }
    return owners;
}

bool RunCatalog::isLoading() const {
    return std::ranges::any_of(m_roots, &Root::isLoading);
}

bool RunCatalog::isLoading(const QString& root) const {
    return std::ranges::any_of(m_roots,
                               [&](const auto& known) { return known->path == root && known->isLoading; });
}

double RunCatalog::progress() const {
    qint64 done = 0;
    qint64 total = 0;
    for (const auto& [path, run] : m_runs) {
        if (isLoading(run->root)) {
            done += run->bytesDone;
            total += run->bytesTotal;
        }
    }
    return total == 0 ? 0 : static_cast<double>(done) / static_cast<double>(total);
}

QStringList RunCatalog::errors() const {
    QStringList all;
    for (const auto& root : m_roots) {
        if (!root->error.isEmpty()) {
            all << root->error;
        }
    }
    return all;
}

QStringList RunCatalog::warnings() const {
    QStringList all;
    for (const auto& root : m_roots) {
        all += root->problems;
    }
    for (const auto& [path, run] : m_runs) {
        all += run->problems;
    }
    all.removeDuplicates();
    return all;
}

FileReports RunCatalog::reports() const {
    FileReports all;
    QSet<QString> folders; // roots may overlap
    for (const auto& root : m_roots) {
        for (const auto& [folder, reports] : root->reports) {
            if (!folders.contains(folder)) {
                folders << folder;
                all.insert(all.end(), reports.begin(), reports.end());
            }
        }
        for (const auto& [folder, count] : root->datasets) {
            all.push_back(std::make_shared<const FileReport>(FileReport{
                folder, tr("a folder with so many text files is taken for a dataset"), {}, count}));
        }
    }
    return all;
}

qint64 RunCatalog::unreadCount() const {
    qint64 count = 0;
    for (const auto counts : {&Root::unreadCounts, &Root::datasets}) {
        QSet<QString> folders; // roots may overlap
        for (const auto& root : m_roots) {
            for (const auto& [folder, files] : (*root).*counts) {
                count += folders.contains(folder) ? 0 : files;
                folders << folder;
            }
        }
    }
    return count;
}

bool RunCatalog::takeReports(Root& root, RootUpdate& update) {
    for (auto& [folder, reports] : update.reports) {
        root.unreadCounts.erase(folder);
        for (const auto& report : reports) {
            if (!report->reason.isEmpty()) {
                root.unreadCounts[folder] += report->fileCount;
            }
        }
        if (reports.empty()) {
            root.reports.erase(folder);
        } else {
            root.reports[folder] = std::move(reports);
        }
    }
    return std::exchange(root.datasets, update.scan.datasets) != update.scan.datasets ||
           !update.reports.empty();
}

std::vector<Link> RunCatalog::links() const {
    std::vector<Link> all;
    for (const auto& root : m_roots) {
        if (const std::optional<Link> link = root->source->link()) {
            const auto known = std::ranges::find(all, link->host, &Link::host);
            if (known == all.end()) {
                all.push_back(*link);
            } else if (known->isUp() && (!link->isUp() || link->lastContactMs < known->lastContactMs)) {
                *known = *link;
            }
        }
    }
    return all;
}

void RunCatalog::reconnect(const QString& host) const {
    for (const auto& root : m_roots) {
        if (const std::optional<Link> link = root->source->link(); link && link->host == host) {
            root->source->retryNow();
        }
    }
}

void RunCatalog::scheduleUpdates() {
    m_updateIsWaiting = true;
    const auto hasJustLoaded = [](const auto& root) { return root->isLoading && !root->loader->isLoading(); };
    if (!m_quietPeriod.isActive() || std::ranges::any_of(m_roots, hasJustLoaded)) {
        m_quietPeriod.start();
    }
}

void RunCatalog::takeUpdates() {
    if (m_isPaused && !isLoading()) {
        return;
    }
    m_updateIsWaiting = false;
    const bool wasLoading = isLoading();
    bool needsNewIndex = false;
    bool hasOtherReports = false;
    bool haveOnlyGrown = !wasLoading;
    QStringList grown;
    for (const auto& root : m_roots) {
        RootUpdate update = root->loader->takeUpdate(root->isLoading ? m_mostRunsPerUpdate : SIZE_MAX);
        if (!update.scan.root.isEmpty() && update.scan.root != root->path) {
            haveOnlyGrown = false;
            root->path = roots().contains(update.scan.root) ? QString() : update.scan.root;
        }
        for (auto& [path, snapshot] : update.runs) {
            if (snapshot) {
                std::vector<Run>& known = root->runs[path];
                std::vector<Run> fresh = runsOf(
                    {std::move(*snapshot), path, Location::parse(path), root->path, root->source}, known);
                if (std::ranges::equal(fresh, known, {}, &Run::id, &Run::id)) {
                    for (std::size_t index = 0; index < fresh.size() && haveOnlyGrown; ++index) {
                        haveOnlyGrown = fresh[index].hasOnlyGrownSince(known[index]);
                        grown << fresh[index].id;
                    }
                    std::ranges::move(fresh, known.begin()); // the index points at them
                } else {
                    const bool isNew = std::exchange(known, std::move(fresh)).empty();
                    haveOnlyGrown = false;
                    needsNewIndex =
                        needsNewIndex || !isNew || !std::ranges::all_of(known, [this](const Run& run) {
                            return m_runs.try_emplace(run.id, &run).second;
                        });
                }
            } else {
                needsNewIndex = root->runs.erase(path) > 0 || needsNewIndex;
            }
        }
        root->error = update.scan.rootIsMissing && root->ifMissing == IfMissing::Ignore
                          ? QString()
                          : update.scan.rootError;
        if (!update.scan.holder.isEmpty() && !update.isLoading && root->runs[update.scan.holder].empty()) {
            needsNewIndex = true;
            root->runs.clear();
            root->error = Tr::tr("%1 has no run or project called “%2”.")
                              .arg(update.scan.holder, paths::relative(update.scan.root, update.scan.holder));
        }
        hasOtherReports = takeReports(*root, update) || hasOtherReports;
        haveOnlyGrown = std::exchange(root->owners, update.owners) == update.owners && haveOnlyGrown;
        root->problems = update.scan.problems;
        root->isLoading = update.isLoading;
    }
    if (std::erase_if(m_roots, [](const auto& root) { return root->path.isEmpty(); }) > 0 || needsNewIndex ||
        !m_launchesOfCopiedRuns.isEmpty() || mayHaveCopiedRuns(m_runs)) {
        reindex();
        haveOnlyGrown = false;
    }
    shareOwnedFiles(wasLoading);
    if (hasOtherReports) {
        emit reportsChanged();
    }
    m_grown = haveOnlyGrown && !isLoading() ? std::optional(grown) : std::nullopt;
    emit changed();
    m_grown.reset();
    // Views draw later, so what an update costs shows only by the next. Resting twice that long leaves the
    // window time for the user, and the machine for the training. Among thousands of runs, nobody waits for
    // the next point of one.
    const auto now = cpuTimeOfThisThread();
    const auto cost = now - std::exchange(m_cpuTimeAtUpdate, now).value_or(now);
    m_quietPeriod.start(std::clamp((m_runs.size() > kManyRuns && !isLoading() ? 30 : 2) * cost,
                                   kShortestQuietPeriod, kLongestQuietPeriod));
}

void RunCatalog::shareOwnedFiles(bool isPartOfLoading) {
    std::vector<OwnedFiles::Owner> owners;
    for (const auto& [id, run] : m_runs) {
        if (run->jobLogs && !run->jobLogs->empty()) {
            owners.push_back(OwnedFiles::Owner::of(*run));
        }
    }
    if (m_owned ? owners == m_owned->owners() : owners.empty()) {
        return;
    }
    m_owned = std::make_shared<const OwnedFiles>(std::move(owners));
    for (const auto& root : m_roots) {
        root->loader->setOwnedFiles(m_owned, isPartOfLoading);
        // Asking the loader would not do: it may have finished already, with results that are yet to be
        // taken.
        root->isLoading = root->isLoading || isPartOfLoading;
    }
    m_updateIsWaiting = m_updateIsWaiting || isPartOfLoading;
}

void RunCatalog::reindex() {
    m_runs.clear();
    for (const auto& root : m_roots) {
        for (const auto& [folder, runs] : root->runs) {
            for (const Run& run : runs) {
                m_runs.try_emplace(run.id, &run);
            }
        }
    }
    m_launchesOfCopiedRuns.clear();
    for (const auto& [run, launch] : launchesOfCopiedRuns(m_runs)) {
        m_launchesOfCopiedRuns[run->root].insert(launch);
        m_runs.erase(run->id);
    }
}

} // namespace stepwatch
