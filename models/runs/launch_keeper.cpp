#include "models/runs/launch_keeper.h"

#include "models/base/background.h"
#include "models/base/home.h"
#include "models/base/paths.h"
#include "models/launch/run_control.h"
#include "models/sources/schemes.h"

namespace stepwatch {

namespace {

/// Only an answer counts: a host that is out of reach may well have it.
bool hasVanished(const QString& folder) {
    const Entry entry = sourceFor(Location::parse(folder))->examineOne(folder);
    return entry.isAbsent();
}

} // namespace

LaunchKeeper::LaunchKeeper(RunCatalog& catalog, const RunSet& runs, QObject* parent)
    : QObject(parent), m_catalog(catalog), m_runs(runs) {
    connect(&m_timer, &QTimer::timeout, this, &LaunchKeeper::look);
    connect(&runs, &RunSet::checkedRunsChanged, this, &LaunchKeeper::followParts, Qt::QueuedConnection);
}

void LaunchKeeper::start(bool opensEarlier) {
    m_opensFolders = opensEarlier;
    m_timer.start(std::chrono::seconds(2));
    look();
}

void LaunchKeeper::open(const QString& runFolder) {
    const auto holdsIt = [&runFolder](const QString& root) { return paths::isWithin(runFolder, root); };
    if (!holdsIt(home::runsFolder()) && std::ranges::none_of(m_catalog.roots(), holdsIt)) {
        m_catalog.addRoot(paths::parent(runFolder));
    }
}

void LaunchKeeper::look() {
    if (std::exchange(m_isLooking, true)) {
        return;
    }
    const auto read = [known = m_changedNs] {
        const QString folder = home::launchesFolder();
        const qint64 changedNs = sourceFor(Location::parse(folder))->examineOne(folder).modifiedNs;
        return Records{changedNs, changedNs == known ? std::nullopt : std::optional(launchRecords())};
    };
    runInBackground(this, read, [this](const Records& records) {
        m_isLooking = false;
        m_changedNs = records.changedNs;
        if (records.all) {
            take(*records.all);
        }
        for (const auto& [folder, record] : m_unsettled) {
            settle(record);
        }
    });
}

void LaunchKeeper::take(const std::vector<LaunchRecord>& records) {
    const std::map<QString, LaunchRecord> before = std::exchange(m_unsettled, {});
    for (const LaunchRecord& record : records) {
        if (!record.isSettled) {
            m_unsettled.emplace(record.folder.toString(), record);
            if (m_opensFolders && !before.contains(record.folder.toString())) {
                open(record.folder.toString());
            }
        }
    }
    m_opensFolders = true;
}

void LaunchKeeper::settle(const LaunchRecord& record) {
    // The catalog knows most states already, at no cost in round trips.
    const Run* run = m_catalog.find(record.folder.toString());
    const bool hasEnded = run != nullptr && run->launched && !run->launched->status.mayGoOn();
    const bool isMissed = run == nullptr && !m_catalog.isLoading() &&
                          m_catalog.roots().contains(paths::parent(record.folder.toString()));
    if (m_beingSettled.contains(record.folder.toString()) ||
        (record.elsewhere.isEmpty() && !hasEnded && !isMissed)) {
        return;
    }
    m_beingSettled.insert(record.folder.toString());
    const auto work = [record, hasEnded] {
        if (!hasEnded && hasVanished(record.folder.toString())) {
            forgetLaunch(record.folder);
        } else if ((hasEnded || !record.elsewhere.isEmpty()) && settleRun(record.folder).value_or(false)) {
            markSettled(record.folder);
        }
        return record.folder.toString();
    };
    runInBackground(this, work, [this](const QString& folder) { m_beingSettled.remove(folder); });
}

void LaunchKeeper::followParts() {
    QStringList wanted;
    for (const ListedRun& listed : m_runs.rows()) {
        if (listed.isChecked() && listed.run.launched && !listed.run.launched->partOf) {
            wanted += textsOf(listed.run.launched->parts);
        }
    }
    for (const QString& root : QStringList(m_partRoots)) {
        if (!wanted.contains(root)) {
            m_partRoots.removeAll(root);
            m_catalog.removeRoot(root);
        }
    }
    for (const QString& part : std::as_const(wanted)) {
        if (m_catalog.find(part) == nullptr && !m_catalog.roots().contains(part)) {
            m_partRoots << part;
            m_catalog.addRoot(part, RunCatalog::IfMissing::Ignore);
        }
    }
}

} // namespace stepwatch
