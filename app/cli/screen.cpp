#include "app/cli/screen.h"

#include "app/cli/installation.h"
#include "models/base/tr.h"

#include <QLibrary>

namespace stepwatch::cli {

Result<const Screen*> loadScreen() {
    QLibrary module(installation::windowModule());
    if (const QFunctionPointer entry = module.resolve("stepwatchScreen")) {
        return reinterpret_cast<decltype(&stepwatchScreen)>(entry)();
    }
    return failure(Tr::tr("The window cannot be loaded: %1").arg(module.errorString()));
}

} // namespace stepwatch::cli
