#include "models/watch/read_scheduler.h"

#include "models/base/home.h"
#include "models/platform/this_thread.h"
#include "models/watch/prefetcher.h"

#include <QThread>

#include <algorithm>
#include <thread>

using namespace std::chrono_literals;

namespace stepwatch {
namespace {

constexpr auto kTimeSlice = 50ms;
/// What a small run needs in order to read on is larger than its points.
constexpr std::size_t kMostRunsAwake = 3000;

/// The readers of a costly source share its network link, where more of them would only keep the polls
/// waiting.
int mostWorkers(bool isSourceCostly) {
    static const int kCount = std::clamp(QThread::idealThreadCount(), 2, 8);
    return isSourceCostly ? 2 : kCount;
}

qint64 totalSize(const std::vector<FoundFile>& files) {
    qint64 total = 0;
    for (const FoundFile& file : files) {
        total += file.entry.size;
    }
    return total;
}

} // namespace

ReadScheduler::ReadScheduler(std::shared_ptr<const Source> source, ReadingHints hints,
                             std::function<void()> wake)
    : m_source(std::move(source)), m_hints(std::move(hints)),
      m_cache(home::pointsFolder(), CacheFolder::Limits::usual()), m_wake(std::move(wake)) {}

void ReadScheduler::submit(TreeChanges changes, ScanState scan) {
    const std::scoped_lock lock(m_mutex);
    for (auto& [path, change] : changes) {
        if (change.wasRemoved) {
            remove(path);
        }
        if (!change.exists) {
            continue;
        }
        std::shared_ptr<Slot>& slot = m_slots[path];
        if (!slot) {
            slot = std::make_shared<Slot>(*m_source, path, change.isLaunched, m_hints,
                                          m_isSourceCostly ? nullptr : &m_cache);
            // Listed at once, but a launched run waits for its name, and a guess for a point.
            if (!change.isLaunched && std::ranges::any_of(change.files, [this](const FoundFile& file) {
                    return !file.format->isGuess && m_owned->ownerOf(file.path, file.entry).isEmpty();
                })) {
                m_mailbox[path] = RunSnapshot{.bytesTotal = totalSize(change.files)};
                announce();
            }
        }
        slot->newestWrite = std::max(slot->newestWrite, newestWrite(change));
        m_cache.noteLogs(m_scan.firstScanIsDone ? 0 : totalSize(change.files));
        std::ranges::move(change.files, std::back_inserter(slot->changes));
        if (!m_scan.firstScanIsDone) {
            setLoading(*slot, true);
        }
        request(slot);
    }
    if (m_scan != scan) {
        m_scan = std::move(scan);
        announce();
    }
}

void ReadScheduler::revisitDueRuns() {
    const std::scoped_lock lock(m_mutex);
    for (const auto& [path, slot] : m_slots) {
        if (slot->revisit && slot->revisit->hasExpired()) {
            request(slot);
        }
    }
}

void ReadScheduler::setOwnedFiles(std::shared_ptr<const OwnedFiles> owned, bool isPartOfLoading) {
    const std::scoped_lock lock(m_mutex);
    m_owned = std::move(owned);
    for (const auto& [path, slot] : m_slots) {
        if (!slot->isLaunched) {
            setLoading(*slot, slot->isLoading || isPartOfLoading);
            request(slot);
        }
    }
}

RootUpdate ReadScheduler::takeUpdate(std::size_t mostRuns) {
    const std::scoped_lock lock(m_mutex);
    m_isAnnounced = false;
    QSet<QString> owners;
    for (const auto& [path, own] : m_owners) {
        owners += own;
    }
    RootUpdate update{{}, m_scan, owners, isLoadingLocked(), std::exchange(m_newReports, {})};
    if (m_mailbox.size() <= mostRuns) {
        std::swap(update.runs, m_mailbox);
        return update;
    }
    while (update.runs.size() < mostRuns) {
        update.runs.insert(update.runs.end(), m_mailbox.extract(m_mailbox.begin()));
    }
    update.isLoading = true;
    announce();
    return update;
}

bool ReadScheduler::isLoading() {
    const std::scoped_lock lock(m_mutex);
    return isLoadingLocked();
}

void ReadScheduler::startThread(std::function<void()> work) {
    const std::scoped_lock lock(m_mutex);
    startThreadLocked(std::move(work));
}

bool ReadScheduler::pause(std::chrono::milliseconds duration) {
    std::unique_lock lock(m_mutex);
    return !m_stateChanged.wait_for(lock, duration, [this] { return m_isStopped; });
}

void ReadScheduler::stop() {
    const std::scoped_lock lock(m_mutex);
    m_isStopped = true;
    m_stateChanged.notify_all();
}

void ReadScheduler::waitUntilIdle(const QDeadlineTimer& deadline) {
    std::unique_lock lock(m_mutex);
    m_stateChanged.wait_for(lock, deadline.remainingTimeAsDuration(), [this] { return m_threads == 0; });
}

void ReadScheduler::request(const std::shared_ptr<Slot>& slot) {
    slot->revisit.reset();
    slot->isRequested = true;
    if (std::exchange(slot->isBusy, true)) {
        return;
    }
    m_queue.push_back(slot);
    if (m_workers < mostWorkers(m_isSourceCostly) && !m_isStopped) {
        ++m_workers;
        startThreadLocked([this] { work(); });
    }
}

void ReadScheduler::remove(const QString& path) {
    if (const auto node = m_slots.extract(path)) {
        node.mapped()->isRemoved = true;
        setLoading(*node.mapped(), false);
        m_owners.erase(path);
        m_mailbox[path] = std::nullopt;
        m_newReports[path] = {};
        announce();
    }
}

void ReadScheduler::setLoading(Slot& slot, bool isLoading) {
    if (std::exchange(slot.isLoading, isLoading) != isLoading) {
        m_loadingRuns += isLoading ? 1 : -1;
        announce();
    }
}

void ReadScheduler::finishVisit(const std::shared_ptr<Slot>& slot, RunReader::Visit visit,
                                bool sawAllOfLoad) {
    if (visit.owners.isEmpty()) {
        m_owners.erase(slot->path);
    } else {
        m_owners[slot->path] = std::move(visit.owners);
    }
    if (visit.reports) {
        m_newReports[slot->path] = std::move(*visit.reports);
    }
    if (visit.snapshot) {
        m_mailbox[slot->path] = visit.isHidden ? std::nullopt : std::move(visit.snapshot);
        announce();
    }
    if (!visit.hasMore && !visit.holdsUpLoading && (sawAllOfLoad || !slot->isRequested)) {
        setLoading(*slot, false);
    }
    if (visit.hasMore || slot->isRequested) {
        m_queue.push_back(slot);
    } else {
        slot->isBusy = false;
        slot->revisit = visit.returnAfter;
    }
}

std::shared_ptr<ReadScheduler::Slot> ReadScheduler::takeNext() {
    // Over a network a first load can take minutes. So live data goes first, and then the newest run to its
    // end.
    const auto urgency = [](const std::shared_ptr<Slot>& slot) {
        return slot->isLoading ? slot->newestWrite : std::numeric_limits<qint64>::max();
    };
    const auto next = m_isSourceCostly ? std::ranges::max_element(m_queue, {}, urgency) : m_queue.begin();
    std::shared_ptr<Slot> slot = std::move(*next);
    m_queue.erase(next);
    return slot;
}

void ReadScheduler::announce() {
    const bool hasLoaded = std::exchange(m_wasLoading, isLoadingLocked()) && !isLoadingLocked();
    if (!m_isStopped && (!std::exchange(m_isAnnounced, true) || hasLoaded)) {
        m_wake();
    }
}

void ReadScheduler::startThreadLocked(std::function<void()> work) {
    ++m_threads;
    std::thread([self = shared_from_this(), work = std::move(work)]() mutable {
        std::exchange(work, nullptr)();
        const std::scoped_lock lock(self->m_mutex);
        --self->m_threads;
        self->m_stateChanged.notify_all();
    }).detach();
}

void ReadScheduler::work() {
    lowerPriorityOfThisThread(); // there are as many readers as cores, and the window must stay quick
    std::unique_lock lock(m_mutex);
    while (!m_queue.empty() && !m_isStopped) {
        const std::shared_ptr<Slot> slot = takeNext();
        if (slot->isRemoved) {
            continue;
        }
        slot->isRequested = false;
        std::vector<FoundFile> changes = std::exchange(slot->changes, {});
        const bool sawFirstScanEnd = m_scan.firstScanIsDone;
        const std::shared_ptr<const OwnedFiles> owned = m_owned;
        // Whoever prints each new point must not be given the old ones again.
        const bool maySleep = m_slots.size() > kMostRunsAwake && !m_isSourceCostly && !m_hints.awaitsLineEnds;
        lock.unlock();
        RunReader::Visit visit = slot->reader.visit(std::move(changes), owned, QDeadlineTimer(kTimeSlice));
        if (maySleep) {
            slot->reader.fallAsleep();
        }
        lock.lock();
        if (!slot->isRemoved) {
            finishVisit(slot, std::move(visit), sawFirstScanEnd && (slot->isLaunched || owned == m_owned));
        }
    }
    --m_workers;
}

} // namespace stepwatch
