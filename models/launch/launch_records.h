#pragma once

#include <QStringList>

#include <vector>

namespace stepwatch {

/// A run that was launched from this account to anywhere but its own runs folder. Each has a small file, so
/// that several Stepwatches need no lock.
struct LaunchRecord {
    QString folder;
    /// Its folder as each further SSH host has it.
    QStringList elsewhere;
    /// It was seen to have ended on all of its hosts.
    bool isSettled = false;
};

/// These block. A failure is only logged, since the run itself is not affected.
void recordLaunch(const QString& folder, const QStringList& elsewhere = {});
void markSettled(const QString& folder);
void forgetLaunch(const QString& folder);
QStringList recordedElsewhere(const QString& folder);
/// For an attempt that Slurm ended without a word in its folder. Slurm forgets it soon after.
void recordSlurmEnd(const QString& folder, int attempt, const QString& state);
/// Empty if there is none.
QString recordedSlurmEnd(const QString& folder, int attempt);
/// Oldest first.
std::vector<LaunchRecord> launchRecords();

} // namespace stepwatch
