#include "models/curves/curve_worker.h"

#include "models/base/background.h"
#include "models/base/computing_pool.h"

namespace stepwatch {
namespace {

constexpr std::size_t kMostPointsInline = 10'000;

} // namespace

CurveWorker::~CurveWorker() {
    m_stop.request_stop(); // the exit waits for the pool
}

void CurveWorker::request(Recipes recipes, const Smoothing& smoothing) {
    m_recipes = std::move(recipes);
    m_smoothing = smoothing;
    if (!isBusy()) {
        catchUp();
    }
}

const PreparedCurve* CurveWorker::resultFor(const QString& name) const {
    const auto found = m_results.find(name);
    return found != m_results.end() && found->second.points().track.series ? &found->second : nullptr;
}

void CurveWorker::catchUp() {
    Results previous = std::exchange(m_results, {});
    std::size_t pending = 0;
    for (const auto& [name, recipe] : m_recipes) {
        m_results.insert(previous.extract(name));
        pending += m_results[name].pendingPoints(recipe, m_smoothing);
    }
    if (pending <= kMostPointsInline) {
        for (auto& [name, curve] : m_results) {
            curve.update(m_recipes.at(name), m_smoothing);
        }
        return;
    }
    m_underWay = std::make_shared<Results>(m_results);
    const auto work = [results = m_underWay, recipes = m_recipes, smoothing = m_smoothing,
                       stop = m_stop.get_token()] {
        std::vector<Results::value_type*> curves;
        for (Results::value_type& result : *results) {
            curves.push_back(&result);
        }
        shareWithIdleThreads(curves.size(), [&](std::size_t index) {
            if (auto& [name, curve] = *curves[index]; !stop.stop_requested()) {
                curve.update(recipes.at(name), smoothing);
            }
        });
    };
    runInPool(computingPool(), this, work, [this] {
        m_results = std::move(*std::exchange(m_underWay, nullptr));
        catchUp();
        emit finished();
    });
}

} // namespace stepwatch
