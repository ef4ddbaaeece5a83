#pragma once

#include "models/store/smoothing.h"

#include <QFutureWatcher>

#include <map>

namespace stepwatch {

/// Keeps smoothed copies of some series up to date: at once when there is little to do, otherwise on a worker
/// while the previous results stand.
class Smoother : public QObject {
    Q_OBJECT

public:
    explicit Smoother(QObject* parent = nullptr);

    /// A weight of 0 turns smoothing off.
    void request(std::vector<SeriesPtr> sources, double weight);
    /// Null if there is none yet. It may lag behind `source`, and lasts until the next request or `finished`.
    const ScalarSeries* resultFor(const ScalarSeries& source) const;
    bool isBusy() const { return m_isBusy; }

signals:
    /// Only for work that went to a worker.
    void finished();

private:
    /// By the lineage of the source.
    using Results = std::map<quint64, SmoothedSeries>;

    void catchUp();

    std::vector<SeriesPtr> m_sources;
    double m_weight = 0;
    Results m_results;
    QFutureWatcher<Results> m_watcher;
    bool m_isBusy = false;
};

} // namespace stepwatch
