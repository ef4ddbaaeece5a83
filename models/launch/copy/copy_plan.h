#pragma once

#include "models/base/location.h"
#include "models/launch/copy/code_record.h"
#include "models/launch/copy/copy_notes.h"
#include "models/launch/copy/workdir_copy.h"

namespace stepwatch {

/// A host that gets a copy. Its folders are as it knows them.
struct CopyHost {
    /// Empty for this machine.
    QString name;
    QString home;
    QString runsFolder;
};

/// The folder that `copy_to` names on one host.
struct CopyPlace {
    QString host;
    QString folder;
    /// Where launches note what they have put there.
    QString recordFolder;
    /// For the files that this launch moves out of the job's way.
    QString asideFolder;

    Location location() const { return Location::onHost(host, folder); }
    /// The record of the code that was copied last.
    QString codeFolder() const { return recordFolder + QStringLiteral("/code"); }
};

/// Nothing unless the target has `copy_to`. Only `planCopy` follows the host's links to find the record.
std::optional<CopyPlace> copyPlaceOn(const CopyHost& host, const Target& target);

/// What one host gets of a working folder.
struct Transfer {
    struct Replaced {
        QString name;
        /// What it has to hold still when it is replaced.
        QString content;
        /// No launch has put it there, so it moves to the place's `asideFolder`.
        bool isSetAside = false;
    };

    /// Nothing for a fresh folder within the run's.
    std::optional<CopyPlace> place;
    unsigned closedBits = 0;
    CopiedItems items;
    std::vector<Replaced> replaced;
    /// The files that have changed on the host alone.
    QStringList kept;
    /// What to add to the place's record: a name, a fact and its value, over and over.
    QStringList facts;
    /// The files of earlier launches that are gone here. They move to the place's `asideFolder`.
    QStringList gone;
    /// The folders of those that the copy no longer has. Each goes if that empties it.
    QStringList goneFolders;
};

struct CopyPlan {
    WorkdirFiles files;
    CodeRecord code;
    /// One for each host.
    std::vector<Transfer> transfers;

    CopyNotes notes() const;
};

/// Compares the files here, those on the host, and those that the last launch put there. Fails with the list
/// of files that a copy would destroy. It only reads. Blocks.
Result<Transfer> planTransfer(const WorkdirFiles& files, const CopyPlace& place);

/// Empty unless the file asks for a copy. Blocks.
Result<CopyPlan> planCopy(const RunFile& file, const std::vector<CopyHost>& hosts);

} // namespace stepwatch
