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

void CopySearch::update(const std::vector<ListedRun>& runs) {
    alignWith(runs);
    std::size_t allowance = kMostCostAtOnce;
    std::vector<Job> jobs;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        RunSearch& run = *m_runs[index];
        const std::shared_ptr<const RunData>& data = runs[index].run.data;
        if (run.isOnWorker || run.searched.data == data) {
            continue;
        }
        if (const std::size_t cost = m_progressed ? run.finder.costOf(*data) : 0; cost <= allowance) {
            allowance -= cost;
            run.searched = {data, run.finder.update(*data)};
        } else {
            jobs.push_back({m_runs[index], data});
        }
    }
    // Otherwise they are taken up by the update that the worker's results bring about.
    if (!jobs.empty() && !m_task.isBusy()) {
        startWorker(std::move(jobs));
    }
}

void CopySearch::alignWith(const std::vector<ListedRun>& runs) {
    static const auto nothing = std::make_shared<const RunData>();
    if (std::ranges::equal(m_runs, runs, {}, &RunSearch::id,
                           [](const ListedRun& listed) -> const QString& { return listed.run.id; })) {
        return;
    }
    QHash<QString, std::shared_ptr<RunSearch>> known;
    for (const std::shared_ptr<RunSearch>& run : std::exchange(m_runs, {})) {
        known.insert(run->id, run);
    }
    for (const ListedRun& listed : runs) {
        std::shared_ptr<RunSearch> run = known.take(listed.run.id);
        m_runs.push_back(run ? std::move(run)
                             : std::make_shared<RunSearch>(RunSearch{listed.run.id, {nothing}}));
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
            job.run->searched = {job.data, *job.copies};
        }
    }
    m_progressed();
}

} // namespace stepwatch
