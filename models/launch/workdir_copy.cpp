#include "models/launch/workdir_copy.h"

#include "models/base/paths.h"
#include "models/hosts/host.h"

#include <QCoreApplication>
#include <QDir>

using namespace Qt::StringLiterals;

namespace stepwatch {

Result<> packWorkdir(const QString& folder, const QString& script, const QString& archive) {
    const QString real = QFileInfo(QDir(folder).filePath(script)).canonicalFilePath();
    const QString top = QFileInfo(folder).canonicalFilePath();
    const bool isInside = !script.isEmpty() && !QDir::isAbsolutePath(script) && paths::isWithin(real, top);
    Script pack{.patience = std::chrono::hours(1)};
    pack.call({u"sh"_s, u"-c"_s, bundledText(u"host/pack.sh"_s), u"pack"_s, folder, archive,
               isInside ? paths::relative(real, top) : QString()});
    return outputOn({}, pack).map([](const QString&) {}).map_error([&folder](const QString& error) {
        return QCoreApplication::translate("WorkdirCopy", "Cannot copy %1: %2").arg(folder, error);
    });
}

} // namespace stepwatch
