#include "models/base/paths.h"

#include "models/base/location.h"

#include <algorithm>

namespace stepwatch::paths {

QString name(const QString& path) {
    return path.mid(path.lastIndexOf(u'/') + 1);
}

QString parent(const QString& path) {
    // The top keeps its slash: `/`, `box:/` and `s3://bucket/`.
    qsizetype top = path.indexOf(u'/');
    if (top <= 0 || path[top - 1] != u':') {
        top = 0;
    } else if (QStringView(path).sliced(top).startsWith(u"//")) {
        top = path.indexOf(u'/', top + 2);
    }
    return top < 0 ? path : path.left(std::max(path.lastIndexOf(u'/'), top + 1));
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
    while (base != parent(base) && std::ranges::any_of(others, endsAlike)) {
        base = parent(base);
    }
    const Location location = Location::parse(path);
    if (!location.isLocal() && base == parent(base)) {
        return path;
    }
    return location.isSsh() ? location.withPath(relative(path, base)).toString() : relative(path, base);
}

} // namespace stepwatch::paths
