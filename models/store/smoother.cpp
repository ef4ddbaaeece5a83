#include "models/store/smoother.h"

#include <QtConcurrentRun>

namespace stepwatch {
namespace {

constexpr std::size_t kMostPointsInline = 50'000;

} // namespace

Smoother::Smoother(QObject* parent) : QObject(parent) {
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        m_isBusy = false;
        m_results = m_watcher.future().takeResult();
        catchUp();
        emit finished();
    });
}

void Smoother::request(std::vector<SeriesPtr> sources, double weight) {
    m_sources = weight > 0 ? std::move(sources) : std::vector<SeriesPtr>();
    m_weight = weight;
    if (!m_isBusy) {
        catchUp();
    }
}

const ScalarSeries* Smoother::resultFor(const ScalarSeries& source) const {
    const auto found = m_results.find(source.lineage());
    return m_weight > 0 && found != m_results.end() && !found->second.series().empty()
               ? &found->second.series()
               : nullptr;
}

void Smoother::catchUp() {
    Results previous = std::exchange(m_results, {});
    std::size_t pending = 0;
    for (const SeriesPtr& source : m_sources) {
        m_results.insert(previous.extract(source->lineage()));
        pending += m_results[source->lineage()].pendingPoints(*source, m_weight);
    }
    auto smooth = [sources = m_sources, weight = m_weight](Results results) {
        for (const SeriesPtr& source : sources) {
            results[source->lineage()].update(*source, weight);
        }
        return results;
    };
    if (pending <= kMostPointsInline) {
        m_results = smooth(std::move(m_results));
    } else {
        m_isBusy = true;
        m_watcher.setFuture(QtConcurrent::run(std::move(smooth), m_results));
    }
}

} // namespace stepwatch
