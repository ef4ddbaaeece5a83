#include "models/text/stored_file.h"

#include "models/base/tr.h"
#include "models/text/config_file.h"
#include "models/text/json_text.h"

#include <QDateTime>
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

Result<Json> loadJsonOfVersion(const QString& path, int version) {
    return loadJson(path).and_then([&](const Json& json) {
        return refuseNewer(json, version, path).and_then([&]() -> Result<Json> {
            if (json[u"version"_s].text().toDouble() != version) {
                return failure(Tr::tr(R"(%1 needs "version": %2.)").arg(path, QString::number(version)));
            }
            return json;
        });
    });
}

Error moveAside(const QString& path, const Error& cause) {
    const QString aside = path + QDateTime::currentDateTime().toString(u".yyyyMMdd-hhmmss");
    // One that cannot even be opened may be whole.
    return QFile(path).open(QIODevice::ReadOnly) && QFile::rename(path, aside)
               ? cause.reworded(cause.message + u'\n' + Tr::tr("It is kept as %1.").arg(aside))
               : cause;
}

Result<> makeWay(const QString& path, int version, const Error& cause) {
    if (refuseNewerFile(path, version)) {
        moveAside(path, cause);
    }
    return QFile::exists(path) ? failure(cause) : Result<>();
}

WriteLock::WriteLock(const QString& path) : m_file(path + u".lock"_s) {
    constexpr int kLongestWaitMs = 500;
    QDir().mkpath(QFileInfo(path).path());
    m_file.tryLock(kLongestWaitMs);
}

} // namespace stepwatch
