#include "app/cli/screen.h"

#include "models/base/tr.h"
#include "models/platform/proc_path.h"

#include <QDir>
#include <QFileInfo>
#include <QLibrary>

using namespace Qt::StringLiterals;

namespace stepwatch::cli {

Result<const Screen*> loadScreen() {
    // There is no application object yet to ask. In a build folder, the module lies beside the program.
    const QDir folder = QFileInfo(QFileInfo(ownProgramLink()).canonicalFilePath()).dir();
    const QString name = u"window.so"_s;
    QLibrary module(QDir::cleanPath(
        folder.filePath(folder.exists(name) ? name : QStringLiteral(STEPWATCH_MODULE_FOLDER) + u'/' + name)));
    if (const QFunctionPointer entry = module.resolve("stepwatchScreen")) {
        return reinterpret_cast<decltype(&stepwatchScreen)>(entry)();
    }
    return failure(Tr::tr("The window cannot be loaded: %1").arg(module.errorString()));
}

} // namespace stepwatch::cli
