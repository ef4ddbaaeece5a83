#include "models/launch/demo.h"

#include "models/base/home.h"
#include "models/launch/bundled_files.h"
#include "models/launch/launcher.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace stepwatch {

Result<QList<Location>> launchDemo() {
    const QDir bundled(u":/examples/demo"_s);
    const QDir unpacked(home::dataFolder() + u"/examples/demo"_s);
    if (const Result<> written = unpackBundled(bundled.path(), unpacked.path()); !written) {
        return failure(written.error());
    }
    QList<Location> folders;
    for (const QString& name : bundled.entryList({u"*.run.json"_s}, QDir::Files, QDir::Name)) {
        const Result<QList<Location>> launched = loadRunFile(unpacked.filePath(name)).and_then(launchRuns);
        if (!launched) {
            return failure(launched.error());
        }
        folders += *launched;
    }
    return folders;
}

} // namespace stepwatch
