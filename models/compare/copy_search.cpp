#include "models/compare/copy_search.h"

#include "models/base/computing_pool.h"

#include <QDeadlineTimer>

#include <algorithm>

namespace stepwatch {
namespace {

/// Of all runs together, in one update: a few milliseconds.
constexpr std::size_t kMostCostAtOnce = 20'000;
/// The worker then hands in what it has, so that the first runs show early.
constexpr std::chrono::milliseconds kSearchTurn{200};

} // namespace

CopySearch::CopySearch(std::function<void()> progressed)
    : m_progressed(std::move(progressed)),
      m_task([this](const std::vector<Job>& jobs) { takeResults(jobs); }, {.pool = &computingPool()}) {}

void CopySearch::update(const std::vector<std::shared_ptr<RunSearch>>& searches,
                        const std::vector<ListedRun>& runs) {
    std::size_t allowance = kMostCostAtOnce;
    std::vector<Job> jobs;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        RunSearch& run = *searches[index];
        const std::shared_ptr<const RunData>& data = runs[index].run.data;
        if (run.isOnWorker || run.data == data) {
            continue;
        }
        if (const std::size_t cost = m_progressed ? run.finder.costOf(*data) : 0; cost <= allowance) {
            allowance -= cost;
            run.data = data;
            run.copies = run.finder.update(*data);
        } else {
            jobs.push_back({searches[index], data});
        }
    }
    // Otherwise they are taken up by the update that the worker's results bring about.
    if (!jobs.empty() && !m_task.isBusy()) {
        startWorker(std::move(jobs));
    }
}

void CopySearch::startWorker(std::vector<Job> jobs) {
    for (const Job& job : jobs) {
        job.run->isOnWorker = true;
    }
    m_task.update([jobs = std::move(jobs)](const std::stop_token& stop) {
        const QDeadlineTimer turn(kSearchTurn);
        std::vector<Job> done = jobs;
        for (Job& job : done) {
            job.copies = job.run->finder.update(*job.data);
            if (turn.hasExpired() || stop.stop_requested()) {
                break;
            }
        }
        return done;
    });
}

void CopySearch::takeResults(const std::vector<Job>& jobs) {
    for (const Job& job : jobs) {
        job.run->isOnWorker = false;
        if (job.copies) {
            job.run->data = job.data;
            job.run->copies = *job.copies;
        }
    }
    m_progressed();
}

} // namespace stepwatch
