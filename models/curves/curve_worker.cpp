#include "models/curves/curve_worker.h"

#include "models/base/computing_pool.h"

#include <QtConcurrentMap>

namespace stepwatch {
namespace {

constexpr std::size_t kMostPointsInline = 10'000;

} // namespace

std::size_t PreparedCurve::pendingPoints(const Recipe& recipe, const Smoothing& smoothing) const {
    if (recipe == m_recipe && smoothing == m_smoothing) {
        return 0;
    }
    if (!recipe.isPlain()) {
        return 3 * recipe.inputPoints();
    }
    return smoothing.isOn() ? m_smoother.pendingPoints(*recipe.members.front().inputs.front(), smoothing) : 0;
}

void PreparedCurve::update(const Recipe& recipe, const Smoothing& smoothing) {
    if (recipe == m_recipe && smoothing == m_smoothing) {
        return;
    }
    if (recipe != m_recipe) {
        m_recipe = recipe;
        m_unsmoothed = recipe.make();
    }
    m_smoothing = smoothing;
    m_points = m_unsmoothed;
    if (!smoothing.isOn()) {
        m_smoother = {};
        m_smoothed = nullptr;
        return;
    }
    if (recipe.band) {
        const CurvePoints smoothed = recipe.makeMean(smoothing);
        m_smoothed = smoothed.track.series;
        m_points.lower = smoothed.lower;
        m_points.upper = smoothed.upper;
        return;
    }
    m_smoother.update(*m_points.track.series, smoothing);
    m_smoothed = std::make_shared<const ScalarSeries>(m_smoother.series());
}

CurveWorker::CurveWorker(QObject* parent) : QObject(parent) {
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        m_results = std::move(*std::exchange(m_underWay, nullptr));
        catchUp();
        emit finished();
    });
}

CurveWorker::~CurveWorker() {
    m_watcher.cancel(); // the exit waits for the pool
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
    const auto update = [keptAlive = m_underWay, recipes = m_recipes,
                         smoothing = m_smoothing](Results::value_type& result) {
        result.second.update(recipes.at(result.first), smoothing);
    };
    m_watcher.setFuture(QtConcurrent::map(&computingPool(), *m_underWay, update));
}

} // namespace stepwatch
