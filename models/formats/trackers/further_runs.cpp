#include "models/formats/trackers/further_runs.h"

#include "models/base/paths.h"
#include "models/sources/source.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {

RunBuilder* furtherRunOf(const LogFile& file, const QString& trackerId, RunBuilder& launch) {
    static const QRegularExpression ofLaunch(uR"(\A(.+?)/(attempts/\d+/hosts|tracked/(mlflow|trackio))/)"_s);
    if (!file.isInLaunchedRun || file.source == nullptr) {
        return nullptr;
    }
    const QString folder = ofLaunch.match(file.path).captured(1);
    if (folder.isEmpty() || trackerId.isEmpty() || trackerId.contains(u'/') ||
        file.source->examineOne(paths::join(folder, u"tracked/further/"_s + trackerId)).kind !=
            Entry::Kind::File) {
        return nullptr;
    }
    return &launch.namedRun(folder, trackerId);
}

LogFile fileOfFurtherRun(LogFile file) {
    file.folderInRun.clear();
    file.isInLaunchedRun = false;
    return file;
}

} // namespace stepwatch
