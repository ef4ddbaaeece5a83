#include "models/base/location.h"

#include "models/base/paths.h"

using namespace Qt::StringLiterals;

namespace stepwatch {

Location::Location(QString scheme, QString host, QString path)
    : m_scheme(std::move(scheme)), m_host(std::move(host)), m_path(std::move(path)) {}

Location Location::parse(const QString& text) {
    const QStringView front = QStringView(text).left(text.indexOf(u'/'));
    // An IPv6 address stands in brackets.
    const qsizetype colon = front.indexOf(u':', front.indexOf(u']') + 1);
    if (colon <= 0) {
        return onHost({}, text);
    }
    const QString name = text.first(colon);
    const QString rest = text.sliced(colon + 1);
    if (!rest.startsWith("//"_L1)) {
        return onHost(name, rest);
    }
    return {name.toLower(), rest.section(u'/', 2, 2), u'/' + rest.section(u'/', 3)};
}

Location Location::onHost(const QString& host, const QString& path) {
    return {(host.isEmpty() ? kFileScheme : kSshScheme).toString(), host, path};
}

QString Location::toString() const {
    if (isLocal()) {
        return m_path;
    }
    return m_scheme == kSshScheme ? m_host + u':' + m_path : m_scheme + "://"_L1 + m_host + m_path;
}

QString Location::name() const {
    return paths::name(m_path);
}

Location Location::parent() const {
    return m_path.contains(u'/') ? withPath(paths::parent(m_path)) : *this;
}

Location Location::operator/(const QString& relativePath) const {
    return withPath(paths::join(m_path, relativePath));
}

Location Location::withPath(const QString& path) const {
    return {m_scheme, m_host, path};
}

} // namespace stepwatch
