#include "models/base/paths.h"

#include <algorithm>

namespace stepwatch::paths {

QString host(const QString& path) {
    const QStringView front = QStringView(path).left(path.indexOf(u'/'));
    // An IPv6 address stands in brackets.
    const qsizetype colon = front.indexOf(u':', front.indexOf(u']') + 1);
    return colon > 0 ? path.first(colon) : QString();
}

QString withoutHost(const QString& path) {
    const QString name = host(path);
    return name.isEmpty() ? path : path.sliced(name.size() + 1);
}

QString onHost(const QString& host, const QString& path) {
    return host.isEmpty() ? path : host + u':' + path;
}

QString name(const QString& path) {
    return path.mid(path.lastIndexOf(u'/') + 1);
}

QString parent(const QString& path) {
    const qsizetype slash = path.lastIndexOf(u'/');
    const bool isTop = slash > 0 && path[slash - 1] == u':' && slash == path.indexOf(u'/');
    return path.left(std::max<qsizetype>(isTop ? slash + 1 : slash, 1));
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
    return base == parent(base) && !host(path).isEmpty() ? path : onHost(host(path), relative(path, base));
}

} // namespace stepwatch::paths
