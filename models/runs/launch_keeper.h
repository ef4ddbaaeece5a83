#pragma once

#include "models/launch/launch_records.h"
#include "models/runs/run_set.h"

#include <QTimer>

namespace stepwatch {

/// Looks after the runs that were launched to other folders and machines, by this Stepwatch or an earlier
/// one.
class LaunchKeeper : public QObject {
    Q_OBJECT

public:
    LaunchKeeper(RunCatalog& catalog, const RunSet& runs, QObject* parent = nullptr);

    /// From now on it opens the folder of each new launch, and ends the runs whose hosts cannot do that among
    /// themselves. With `opensEarlier` it also opens the folders of runs that were still going when last
    /// seen.
    void start(bool opensEarlier);
    /// Opens the folder that holds this run.
    void open(const QString& runFolder);

private:
    struct Records {
        qint64 changedNs = -1;
        /// Nothing if they are as before.
        std::optional<std::vector<LaunchRecord>> all;
    };

    void look();
    void take(const std::vector<LaunchRecord>& records);
    void settle(const LaunchRecord& record);
    void followParts();

    RunCatalog& m_catalog;
    const RunSet& m_runs;
    QTimer m_timer;
    qint64 m_changedNs = -1;
    bool m_opensFolders = false;
    bool m_isLooking = false;
    std::map<QString, LaunchRecord> m_unsettled;
    QSet<QString> m_beingSettled;
    /// The roots that it added for the further hosts of checked runs.
    QStringList m_partRoots;
};

} // namespace stepwatch
