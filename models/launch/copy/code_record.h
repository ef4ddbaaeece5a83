#pragma once

#include "models/config/run/run_file.h"

namespace stepwatch {

/// The texts of the files that scripts/code.sh writes. Each may be empty.
struct CodeRecord {
    QString gitState;
    QString gitDiff;
    QString listing;
};

/// The parts of the commands of all its runs that may be names of files. `>` goes before those that are
/// given as a place to write to.
QStringList possibleFileNames(const RunFile& file);

/// Of a working folder on this machine, to go along with its copy. So the diff leaves out secret files and
/// all outside the folder, and the listing all but the `copied` ones, whose names start with `./`. Blocks.
CodeRecord recordCopiedCode(const RunFile& file, const QSet<QString>& copied);

} // namespace stepwatch
