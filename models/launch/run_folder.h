#pragma once

#include "models/base/location.h"
#include "models/config/run/run_file.h"
#include "models/launch/copy/copy_notes.h"
#include "models/launch/run_status.h"
#include "models/sources/source.h"

#include <QDateTime>
#include <QMap>

namespace stepwatch {

class Backend;

struct LaunchedRun {
    struct Console {
        QString name;
        /// It may lie on another host than the run's folder.
        QString path;

        bool operator==(const Console&) const = default;
    };

    QString name;
    QDateTime created;
    RunStatus status;
    /// The first of `consoles`.
    QString consolePath;
    std::vector<Console> consoles;
    int attempt = 1;
    /// What started it. Never null in a run that has been read.
    const Backend* backend = nullptr;
    /// The id that its backend's scheduler gave it. Empty if there is none.
    QString jobId;
    /// Its folders on the SSH hosts that do not share this one.
    QList<Location> parts;
    /// For one of those: the folder on the chief's host.
    std::optional<Location> partOf;
    bool isInSweep = false;
    /// The same for all members of one sweep. Empty if it is not known.
    QString sweep;
    /// A digest of the code that its latest attempt began with. Empty if it is not known.
    QString code;
    /// When the job of its latest attempt began and ended, in Unix seconds.
    std::optional<double> started;
    std::optional<double> ended;
    /// How long the attempts before that one ran.
    double earlierSeconds = 0;
    /// When each of its attempts began, by number.
    QMap<int, double> starts;
    /// When its latest attempt first printed the number of a step or an epoch.
    std::optional<double> counting;
    /// When its scheduler will end it.
    std::optional<double> deadline;
    CopyNotes copyNotes;

    bool operator==(const LaunchedRun&) const = default;
};

bool isRunFolder(const Listing& listing);
/// As they are printed and stored. The text of a launched run's folder is also that run's id.
QStringList textsOf(const QList<Location>& folders);

/// Only reads, and asks its backend. While the link to its host is down, a run with no recorded end is
/// unknown.
Result<LaunchedRun> readLaunchedRun(const Source& source, const Location& folder);
/// What that will read of these runs besides their markers, which this reads in one batch.
std::vector<ByteRange> stateFilesOf(const Source& source, const QList<Location>& folders);

/// The run file that was launched, ready to launch again. Blocks.
Result<RunFile> loadRunFileOf(const Location& folder);
/// The same for the whole sweep that it was part of.
Result<RunFile> loadSweepOf(const Location& folder);
ByteRange runFileRange(const Source& source, const Location& folder);
/// Of the secrets that a job on this machine or in a pod has inherited and may print. The program that reads
/// its output need not have them in its own environment. See secrets::markOf.
QStringList secretMarksOf(const Source& source, const Location& folder, int attempts);

} // namespace stepwatch
