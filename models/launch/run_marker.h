#pragma once

#include "models/launch/copy_notes.h"
#include "models/launch/run_layout.h"
#include "models/sources/source.h"
#include "models/text/json.h"

#include <QDateTime>

namespace stepwatch {

/// The content of stepwatch-run.json, which makes a folder a run folder.
struct RunMarker {
    struct Process {
        QString name;
        /// Names its folder below `hosts/`.
        QString host;
        /// The run's folder on its host, as the launching machine reaches it. Only for a run on several SSH
        /// hosts.
        QString folder;
    };

    QString name;
    QDateTime created;
    /// Of the latest attempt, and the first process on the host that this folder was written for.
    RunLayout layout;
    /// The chief first. Never empty once it has been read.
    std::vector<Process> processes;
    /// How many ranks each process starts, under torchrun.
    int ranks = 0;
    /// The name of the folder that its Slurm job was submitted from, which tells it from a later job of that
    /// id.
    QString slurmFolder;
    bool isInSweep = false;
    int version = RunLayout::kVersion;
    /// The same for all members of one sweep. Empty if it is not known.
    QString sweep;
    CopyNotes copyNotes;

    bool isSlurm() const { return !slurmFolder.isEmpty(); }
    /// In this folder.
    RunLayout layoutOf(std::size_t process) const;
    /// The first process of each further SSH host, in that host's own folder.
    std::vector<RunLayout> otherHosts() const;
    Json toJson() const;
};

ByteRange markerRange(const QString& folder);
Result<RunMarker> parseRunMarker(const Result<QByteArray>& bytes, const QString& folder);
Result<RunMarker> readRunMarker(const Source& source, const QString& folder);

} // namespace stepwatch
