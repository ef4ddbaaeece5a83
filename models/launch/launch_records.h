#pragma once

#include "models/base/location.h"

#include <QList>

#include <vector>

namespace stepwatch {

/// A run that was launched from this account to anywhere but its own runs folder. Each has a small file, so
/// that several Stepwatches need no lock.
struct LaunchRecord {
    Location folder;
    /// Its folder as each further SSH host has it.
    QList<Location> elsewhere;
    /// It was seen to have ended on all of its hosts.
    bool isSettled = false;
};

/// These block. A failure is only logged, since the run itself is not affected.
void recordLaunch(const Location& folder, const QList<Location>& elsewhere = {});
void markSettled(const Location& folder);
void forgetLaunch(const Location& folder);
QList<Location> recordedElsewhere(const Location& folder);
/// For an attempt that its scheduler ended without a word in its folder, and may forget soon after. `state`
/// is the scheduler's own word.
void recordJobEnd(const Location& folder, int attempt, const QString& state);
/// Empty if there is none.
QString recordedJobEnd(const Location& folder, int attempt);
/// Oldest first.
std::vector<LaunchRecord> launchRecords();

} // namespace stepwatch
