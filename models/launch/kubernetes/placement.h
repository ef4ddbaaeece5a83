#pragma once

#include "models/launch/run_marker.h"

namespace stepwatch::kubernetes {

/// Where in which Job a run has its pods, as its marker tells.
struct Placement {
    static constexpr QLatin1StringView kKey{"kubernetes"};

    QString job;
    /// The name of the launch's folder, which lies beside the run's or is that.
    QString folderName;
    int member = 0;
    int nodes = 1;

    static Placement of(const RunMarker& marker);
    Json toJson() const;

    bool isInSweep() const { return folderName.startsWith(u'.'); }
    int firstIndex() const { return member * nodes; }
};

inline QString podLogOf(const RunLayout& layout) {
    return layout.root + QStringLiteral("/kubernetes.log");
}

/// Two lines, a reason and its words, by which the pods tell why the attempt is over. See pod.sh.
inline QString podEndOf(const RunLayout& layout) {
    return layout.configFile(QStringLiteral("pod-end"));
}

/// The same from Stepwatch, which notes there what the Job knew before it deletes that.
inline QString podFateOf(const RunLayout& layout) {
    return layout.configFile(QStringLiteral("pod-fate"));
}

} // namespace stepwatch::kubernetes
