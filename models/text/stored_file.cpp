#include "models/text/stored_file.h"

#include "models/base/tr.h"
#include "models/text/config_file.h"
#include "models/text/json_text.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace stepwatch {

Result<> writeFile(const QString& path, const QByteArray& bytes) {
    if (const QString folder = QFileInfo(path).path(); !QDir().mkpath(folder)) {
        return failure(Tr::tr("Cannot create %1: %2").arg(folder, qt_error_string()));
    }
    return writeConfigFile(bytes, path);
}

Result<> refuseNewer(const Json& json, int version, const QString& path) {
    if (json[u"version"_s].text().toDouble() > version) {
        return failure(Tr::tr("%1 was written by a newer Stepwatch.").arg(path));
    }
    return {};
}

Result<> refuseNewerFile(const QString& path, int version) {
    return refuseNewer(loadJson(path).value_or(Json()), version, path);
}

Result<> storeJson(const Json& json, int version, const QString& path) {
    return refuseNewerFile(path, version).and_then([&] {
        return writeFile(path, formatJson(json).toUtf8() + '\n');
    });
}

} // namespace stepwatch
