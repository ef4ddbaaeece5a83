#pragma once

#include "models/base/background_task.h"
#include "models/compare/copy_finder.h"
#include "models/runs/listed_run.h"

namespace stepwatch {

/// A run at one moment, with the series that are copies in it.
struct SearchedRun {
    std::shared_ptr<const RunData> data;
    std::vector<SeriesCopy> copies;
};

/// Keeps a CopyFinder for each of some runs. It searches at once what is quick, and the rest on a worker.
class CopySearch {
public:
    /// `progressed` is called when the worker has results, so that the owner can update again. Without it,
    /// all is searched at once.
    explicit CopySearch(std::function<void()> progressed = {});

    /// Runs are then given by their index in `runs`.
    void update(const std::vector<ListedRun>& runs);
    /// While the worker has a run, this is its last result, or a run without series.
    const SearchedRun& of(std::size_t run) const { return m_runs[run]->searched; }
    bool isSettled() const { return !m_task.isBusy(); }

private:
    struct RunSearch {
        QString id;
        SearchedRun searched;
        /// While `isOnWorker` is set, only the worker may use it.
        CopyFinder finder;
        bool isOnWorker = false;
    };

    struct Job {
        std::shared_ptr<RunSearch> run;
        std::shared_ptr<const RunData> data;
        /// Absent if the worker did not get to it.
        std::optional<std::vector<SeriesCopy>> copies;
    };

    void alignWith(const std::vector<ListedRun>& runs);
    void startWorker(std::vector<Job> jobs);
    void takeResults(const std::vector<Job>& jobs);

    std::function<void()> m_progressed;
    std::vector<std::shared_ptr<RunSearch>> m_runs;
    BackgroundTask<std::vector<Job>> m_task;
};

} // namespace stepwatch
