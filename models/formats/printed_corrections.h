#pragma once

#include <QMap>
#include <QStringList>

namespace stepwatch {

/// What the user has changed about the metrics that are read from printed lines. A metric is known here by
/// the name that it would have without these changes.
struct PrintedCorrections {
    QStringList dropped;
    QMap<QString, QString> renamed;
    /// The printed number that is the step, in the logs that have it. Empty to let Stepwatch choose.
    QString step;

    bool operator==(const PrintedCorrections&) const = default;
};

} // namespace stepwatch
