#pragma once

#include "models/curves/track.h"
#include "models/runs/listed_run.h"

namespace stepwatch::test {

/// A run that lies nowhere. Each metric has its values at steps 0, 10, 20…
inline ListedRun listedRun(const QString& name, const QVariantMap& hparams = {},
                           const QMap<QString, QList<double>>& metrics = {}) {
    RunData data;
    data.hparams = hparams;
    for (const auto& [tag, values] : metrics.asKeyValueRange()) {
        std::vector<Point> points;
        for (const double value : values) {
            points.push_back(
                {10 * std::ssize(points), 1000.0 + 60 * static_cast<double>(points.size()), value});
        }
        data.scalars.push_back({{tag}, Track::of(points).series});
    }
    data.indexScalars();
    ListedRun listed;
    listed.run.id = listed.name = listed.nameWithoutAlias = name;
    listed.run.data = std::make_shared<const RunData>(data);
    return listed;
}

} // namespace stepwatch::test
