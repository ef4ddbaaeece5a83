#pragma once

#include "models/launch/host_profiles.h"

#include <QMultiHash>

#include <optional>
#include <vector>

namespace stepwatch {

class Backend;

/// What a host is like, once the set-up lines of its profile have run.
struct HostReport {
    /// A card, or one of the slices into which MIG has split it.
    struct Gpu {
        /// For CUDA_VISIBLE_DEVICES: a card's number, or a slice's `MIG-…`.
        QString index;
        QString name;
        /// As nvidia-smi gives them, in percent and MiB, for the whole card. Any may be `[N/A]`.
        QString load;
        QString memoryUsed;
        QString memoryTotal;
        /// For a slice, its card's number.
        QString slicedFrom;
    };

    QString host;
    HostProfile profile;
    QString machineName;
    QString home;
    QString runsFolder;
    bool canWriteRuns = false;
    std::optional<qint64> freeBytes;
    /// How other hosts reach it.
    QString address;
    QStringList freePorts;
    QStringList missingTools;
    QString python;

    /// Whole cards first.
    std::vector<Gpu> gpus;
    /// Why there are none, or why a card is left out.
    QString gpuError;
    /// The CUDA_VISIBLE_DEVICES that a job would inherit.
    std::optional<QString> visibleGpus;
    bool hasTpu = false;

    /// All that the probe said, by name. A backend finds the answers to its own questions here.
    QMultiHash<QString, QString> facts;

    QString workdir;
    /// Any of `folder`, `program` and `script`.
    QStringList missing;

    /// The answer to “Test connection”: a topic and a text for each row.
    std::vector<std::pair<QString, QString>> summary() const;
};

/// What to look at besides the basics.
struct HostQuestions {
    bool python = true;
    bool devices = true;
    /// The only backend whose questions are asked. Null for all of them.
    const Backend* backend = nullptr;
    int portCount = 0;
    QString workdir;
    QString program;
    QString script;
    std::optional<QString> searchPath;
};

/// Blocks, and changes nothing on the host beyond what its set-up lines do.
Result<HostReport> probeHost(const QString& host, const HostProfile& profile,
                             const HostQuestions& questions = {});

/// For the top of a bash script. A line that fails ends it.
QString setupLines(const HostProfile& profile);

} // namespace stepwatch
