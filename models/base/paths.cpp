#include "models/base/paths.h"

namespace stepwatch::paths {

QString name(const QString& path) {
    return path.mid(path.lastIndexOf(u'/') + 1);
}

QString parent(const QString& path) {
    return path.left(std::max<qsizetype>(path.lastIndexOf(u'/'), 1));
}

QString join(const QString& folder, const QString& name) {
    return folder.endsWith(u'/') ? folder + name : folder + u'/' + name;
}

bool isWithin(const QString& path, const QString& folder) {
    return path.startsWith(folder) &&
           (path.size() == folder.size() || folder.endsWith(u'/') || path[folder.size()] == u'/');
}

QString relative(const QString& path, const QString& folder) {
    return path.mid(folder.size() + (folder.endsWith(u'/') ? 0 : 1));
}

} // namespace stepwatch::paths
