#include "models/sources/absolute_path.h"

#include "models/base/location.h"
#include "models/sources/home_path.h"

#include <QDir>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace stepwatch {

QString absolutePath(const QString& typed) {
    const Location location = Location::parse(typed);
    const QString& path = location.path();
    if (location.isLocal() || QFileInfo::exists(typed.section(u'/', 0, 0))) {
        return QDir::cleanPath(QDir::current().absoluteFilePath(location.isLocal() ? path : typed));
    }
    const bool isRooted = path.startsWith(u'/') || startsAtHome(path);
    return location.withPath(isRooted ? QDir::cleanPath(path) : u"~/"_s + QDir::cleanPath(path)).toString();
}

QString withoutFileScheme(const QString& typed) {
    const Location location = Location::parse(typed);
    return location.isLocal() ? location.path() : typed;
}

} // namespace stepwatch
