#pragma once

#include "models/watch/cache/cache_folder.h"
#include "models/watch/run_reader.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>

namespace stepwatch {

/// What has happened under one root since the last update was taken.
struct RootUpdate {
    /// The newest snapshot of each run that changed, by path; nothing for one that is gone.
    std::map<QString, std::optional<RunSnapshot>> runs;
    ScanState scan;
    /// The launched runs that own files under the root.
    QSet<QString> owners;
    /// True until everything that was there at the start has been read.
    bool isLoading = true;
    /// By the path of each run, hidden or not, for which they changed.
    std::map<QString, FileReports> reports;
};

/// Shares a root's own threads among its runs, a time slice each, so that every run shows something early and
/// a hung mount holds up only itself. Results wait in a mailbox that keeps the newest snapshot of each run,
/// so a busy window never builds up a backlog. Any thread may call anything.
///
/// Threads are detached and keep the scheduler alive, because one stuck in a read cannot be joined.
class ReadScheduler : public std::enable_shared_from_this<ReadScheduler> {
public:
    /// `wake` is called, on any thread, when there is an update to take. It must not call back in.
    ReadScheduler(std::shared_ptr<const Source> source, ReadingHints hints, std::function<void()> wake);

    /// See LinePatterns.
    const ReadingHints& hints() const { return m_hints; }

    void submit(TreeChanges changes, ScanState scan);
    /// Visits the runs that asked for another look by now.
    void revisitDueRuns();
    /// Has the runs that were not launched leave these files out. If `isPartOfLoading`, the root counts as
    /// loading until they have.
    void setOwnedFiles(std::shared_ptr<const OwnedFiles> owned, bool isPartOfLoading);
    /// Runs beyond `mostRuns` wait for the next update, and it counts as loading until then.
    RootUpdate takeUpdate(std::size_t mostRuns);
    /// What the next update will say. `wake` is called when it turns false, even if an update waits already.
    bool isLoading();

    /// Runs `work` on a thread of its own, which `waitUntilIdle` covers.
    void startThread(std::function<void()> work);
    /// Sleeps, unless stopped. False once stopped.
    bool pause(std::chrono::milliseconds duration);
    /// After this, `wake` is never called again.
    void stop();
    void waitUntilIdle(const QDeadlineTimer& deadline);

private:
    struct Slot {
        Slot(const Source& source, const QString& run, bool wasLaunched, const ReadingHints& hints,
             CacheFolder* cache)
            : path(run), isLaunched(wasLaunched), reader(source, run, wasLaunched, hints, cache) {}

        QString path;
        bool isLaunched;
        /// Used outside the lock, by the one worker that took the slot from the queue.
        RunReader reader;
        std::vector<FoundFile> changes;
        std::optional<QDeadlineTimer> revisit;
        qint64 newestWrite = 0;
        bool isBusy = false;
        bool isRequested = false;
        bool isLoading = false;
        bool isRemoved = false;
    };

    // These need the lock to be held.
    bool isLoadingLocked() const { return !m_scan.firstScanIsDone || m_loadingRuns > 0; }
    void request(const std::shared_ptr<Slot>& slot);
    void remove(const QString& path);
    void setLoading(Slot& slot, bool isLoading);
    /// `sawAllOfLoad` is false if more that belongs to the first load may have come during the visit.
    void finishVisit(const std::shared_ptr<Slot>& slot, RunReader::Visit visit, bool sawAllOfLoad);
    std::shared_ptr<Slot> takeNext();
    void announce();
    void startThreadLocked(std::function<void()> work);

    void work();

    const std::shared_ptr<const Source> m_source;
    const bool m_isSourceCostly = m_source->traits().isCostly;
    const ReadingHints m_hints;
    CacheFolder m_cache;
    std::mutex m_mutex;
    std::condition_variable m_stateChanged;
    std::function<void()> m_wake;
    std::map<QString, std::shared_ptr<Slot>> m_slots;
    std::deque<std::shared_ptr<Slot>> m_queue;
    std::map<QString, std::optional<RunSnapshot>> m_mailbox;
    std::map<QString, FileReports> m_newReports;
    std::shared_ptr<const OwnedFiles> m_owned = std::make_shared<const OwnedFiles>();
    /// By the path of the run whose files they own. No set is empty.
    std::map<QString, QSet<QString>> m_owners;
    ScanState m_scan;
    int m_loadingRuns = 0;
    int m_workers = 0;
    int m_threads = 0;
    bool m_isAnnounced = false;
    bool m_wasLoading = true;
    bool m_isStopped = false;
};

} // namespace stepwatch
