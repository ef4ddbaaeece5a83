#pragma once

#include <QString>

#include <vector>

namespace stepwatch {

/// A run that was launched from this account to anywhere but its own runs folder. Each has a small file, so
/// that several Stepwatches need no lock.
struct LaunchRecord {
    QString folder;
    /// It has folders on further SSH hosts.
    bool spansHosts = false;
    /// It was seen to have ended on all of its hosts.
    bool isSettled = false;
};

/// These block. A failure is only logged, since the run itself is not affected.
void recordLaunch(const QString& folder, bool spansHosts = false);
void markSettled(const QString& folder);
void forgetLaunch(const QString& folder);
/// Oldest first.
std::vector<LaunchRecord> launchRecords();

} // namespace stepwatch
