#include "models/launch/workdir_copy.h"

#include "models/hosts/host.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace stepwatch {

Result<> packWorkdir(const QString& folder, const QString& archive) {
    Script script{.patience = std::chrono::hours(1)};
    script.call({u"sh"_s, u"-c"_s, bundledText(u"host/pack.sh"_s), u"pack"_s, folder, archive});
    return outputOn({}, script).map([](const QString&) {}).map_error([&folder](const QString& error) {
        return QCoreApplication::translate("WorkdirCopy", "Cannot copy %1: %2").arg(folder, error);
    });
}

} // namespace stepwatch
