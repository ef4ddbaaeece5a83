#include "models/workspace/newer_files.h"

#include "models/base/home.h"
#include "models/text/stored_file.h"

#include <QDirIterator>

namespace stepwatch {

QStringList refusalsOfNewerFiles() {
    constexpr int kVersionOfAll = 1;
    QStringList refusals;
    for (const QString& folder : {home::draftsFolder(), home::presetsFolder(), home::launchesFolder()}) {
        for (QDirIterator files(folder, {QStringLiteral("*.json")}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            if (const Result<> known = refuseNewerFile(files.next(), kVersionOfAll); !known) {
                refusals << known.error().message;
            }
        }
    }
    return refusals;
}

} // namespace stepwatch
