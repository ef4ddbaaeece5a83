#include "models/watch/root_loader.h"

#include "models/base/paths.h"
#include "models/watch/folder_tree.h"
#include "models/watch/prefetcher.h"

#include <QElapsedTimer>

using namespace std::chrono_literals;
using std::chrono::milliseconds;

namespace stepwatch {
namespace {

constexpr milliseconds kScanSlice = 5ms;
constexpr milliseconds kTick = 500ms;
constexpr milliseconds kShortestRest = 25ms;
constexpr milliseconds kShortestSweepInterval = 1s;
constexpr milliseconds kLongestSweepInterval = 60s;
/// Listing every folder may take one part in this many of the time.
constexpr int kSweepRarity = 300;

/// Nothing if the scheduler stops before the host has told where its home is.
std::optional<QString> awaitExpansion(const Source& source, const QString& path, ChangeNotifier* notifier,
                                      ReadScheduler& scheduler) {
    while (paths::withoutHost(source.expanded(path)).startsWith(u'~')) {
        scheduler.submit({}, {.rootError = source.link()->error, .firstScanIsDone = true});
        notifier->wait(kTick);
        if (!scheduler.pause(0ms)) {
            return std::nullopt;
        }
    }
    return source.expanded(path);
}

void scanHere(FolderTree& tree, ReadScheduler& scheduler) {
    do {
        TreeChanges changes = tree.advance(QDeadlineTimer(kScanSlice));
        scheduler.submit(std::move(changes), tree.state());
    } while (tree.hasWork() && scheduler.pause(0ms));
}

void scanFar(FolderTree& tree, Prefetcher& prefetcher, ReadScheduler& scheduler) {
    const bool wasDone = tree.state().firstScanIsDone;
    prefetcher.pass(tree.advance(QDeadlineTimer::Forever), [&](TreeChanges portion, bool isLast) {
        ScanState state = tree.state();
        state.firstScanIsDone = wasDone || isLast;
        scheduler.submit(std::move(portion), std::move(state));
        return scheduler.pause(0ms);
    });
}

/// Notifications bring most news at once. Behind them, folders that were written to lately are listed every
/// tick, and all folders in a sweep whose interval follows its cost.
void watch(const Source& source, const QString& path, ChangeNotifier* notifier, ReadScheduler& scheduler) {
    FolderTree tree(source, path, notifier, !scheduler.hints().patterns.isEmpty());
    Prefetcher prefetcher(source);
    bool isSweeping = true;
    QDeadlineTimer nextTick(kTick);
    QDeadlineTimer nextSweep;
    for (;;) {
        QElapsedTimer timer;
        timer.start();
        source.link() ? scanFar(tree, prefetcher, scheduler) : scanHere(tree, scheduler);
        const milliseconds cost(timer.elapsed());
        if (isSweeping) {
            nextSweep.setRemainingTime(std::max(
                2 * cost, std::clamp(cost * kSweepRarity, kShortestSweepInterval, kLongestSweepInterval)));
        }

        // The rest lets a burst of writes gather into one round.
        if (!scheduler.pause(std::clamp(3 * cost, kShortestRest, kTick))) {
            return;
        }
        const milliseconds untilTick(nextTick.remainingTime());
        if (notifier == nullptr) {
            scheduler.pause(untilTick);
        } else {
            for (const QString& folder : notifier->wait(untilTick)) {
                tree.noteChanged(folder);
            }
        }
        if (!scheduler.pause(0ms)) {
            return;
        }
        isSweeping = nextSweep.hasExpired();
        if (isSweeping) {
            tree.checkAll();
        }
        if (nextTick.hasExpired()) {
            nextTick.setRemainingTime(kTick);
            tree.checkActive();
            scheduler.revisitDueRuns();
        }
    }
}

} // namespace

RootLoader::RootLoader(const std::shared_ptr<const Source>& source, const QString& path,
                       const ReadingHints& hints, std::function<void()> wake)
    : m_scheduler(std::make_shared<ReadScheduler>(source, hints, std::move(wake))),
      m_notifier(source->createNotifier()) {
    m_scheduler->startThread([source, path, notifier = m_notifier, scheduler = m_scheduler.get()] {
        if (const std::optional<QString> root = awaitExpansion(*source, path, notifier.get(), *scheduler)) {
            watch(*source, *root, notifier.get(), *scheduler);
        }
    });
}

RootLoader::~RootLoader() {
    m_scheduler->stop();
    if (m_notifier) {
        m_notifier->interrupt();
    }
}

} // namespace stepwatch
