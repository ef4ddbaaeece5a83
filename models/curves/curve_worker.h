#pragma once

#include "models/curves/prepared_curve.h"

#include <QObject>

#include <map>
#include <stop_token>

namespace stepwatch {

/// Keeps some curves prepared: at once when there is little to do, otherwise on a worker while the previous
/// results stand.
class CurveWorker : public QObject {
    Q_OBJECT

public:
    /// By a name that lasts for as long as an older result may stand in for a newer one.
    using Recipes = std::map<QString, Recipe>;

    using QObject::QObject;
    ~CurveWorker() override;

    void request(Recipes recipes, const Smoothing& smoothing);
    /// Null if there is none yet. It may lag behind, and lasts until the next request or `finished`.
    const PreparedCurve* resultFor(const QString& name) const;
    bool hasResults() const { return !m_results.empty(); }
    bool isBusy() const { return m_underWay != nullptr; }

signals:
    /// Only for work that went to a worker.
    void finished();

private:
    using Results = std::map<QString, PreparedCurve>;

    void catchUp();

    Recipes m_recipes;
    Smoothing m_smoothing;
    Results m_results;
    /// The next results, which only the pool touches until it has finished. Null while it is not at work.
    std::shared_ptr<Results> m_underWay;
    std::stop_source m_stop;
};

} // namespace stepwatch
