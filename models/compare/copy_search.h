#pragma once

#include "models/base/background_task.h"
#include "models/compare/copy_finder.h"
#include "models/runs/listed_run.h"

namespace stepwatch {

/// The search in one run.
struct RunSearch {
    /// The run as it was last searched. It has no series before that.
    std::shared_ptr<const RunData> data = noData();
    std::vector<SeriesCopy> copies;
    /// While `isOnWorker` is set, only the worker may use it.
    CopyFinder finder;
    bool isOnWorker = false;
};

/// Searches runs for copies: at once what is quick, and the rest on a worker.
class CopySearch {
public:
    /// `progressed` is called when the worker has results, so that the owner can update again. Without it,
    /// all is searched at once.
    explicit CopySearch(std::function<void()> progressed = {});

    /// Brings each search up to the run at its index.
    void update(const std::vector<std::shared_ptr<RunSearch>>& searches, const std::vector<ListedRun>& runs);
    bool isSettled() const { return !m_task.isBusy(); }

private:
    struct Job {
        std::shared_ptr<RunSearch> run;
        std::shared_ptr<const RunData> data;
        /// Absent if the worker did not get to it.
        std::optional<std::vector<SeriesCopy>> copies;
    };

    void startWorker(std::vector<Job> jobs);
    void takeResults(const std::vector<Job>& jobs);

    std::function<void()> m_progressed;
    BackgroundTask<std::vector<Job>> m_task;
};

} // namespace stepwatch
