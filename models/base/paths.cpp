#include "models/base/paths.h"

#include <algorithm>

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

QString tellingEnd(const QString& path, const QStringList& others) {
    QString base = parent(path);
    const auto endsAlike = [&](const QString& other) {
        return other != path && other.endsWith(u'/' + relative(path, base));
    };
    while (base != u"/" && std::ranges::any_of(others, endsAlike)) {
        base = parent(base);
    }
    return relative(path, base);
}

} // namespace stepwatch::paths
