#include "app/cli/installation.h"

#include "models/platform/proc_path.h"

#include <QDir>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace stepwatch::installation {
namespace {

QString besideProgram(const QString& path) {
    return QDir::cleanPath(QFileInfo(program()).dir().filePath(path));
}

} // namespace

QString program() {
    return QFileInfo(ownProgramLink()).canonicalFilePath();
}

QString windowModule() {
    const QString inBuildFolder = besideProgram(u"window.so"_s);
    return QFileInfo::exists(inBuildFolder)
               ? inBuildFolder
               : besideProgram(QStringLiteral(STEPWATCH_OWN_FOLDER "/modules/window.so"));
}

QString ownQt() {
    static const QString kFolder =
        QFileInfo(besideProgram(QStringLiteral(STEPWATCH_OWN_FOLDER "/qt"))).canonicalFilePath();
    return kFolder;
}

} // namespace stepwatch::installation
