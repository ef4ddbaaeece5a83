#include "models/base/location.h"

#include "models/base/paths.h"

#include <QRegularExpression>
#include <QSysInfo>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// Where the host ends in `host:path`. Zero or less if the text has no such form.
qsizetype colonAfterHost(QStringView text) {
    const QStringView front = text.left(text.indexOf(u'/'));
    // An IPv6 address has colons of its own, and stands in brackets.
    return front.indexOf(u':', front.indexOf(u']') + 1);
}

bool isSchemeName(const QString& name) {
    static const QRegularExpression scheme(uR"(\A[A-Za-z][A-Za-z0-9+.-]*\z)"_s);
    return name.contains(scheme);
}

} // namespace

Location::Location(QString scheme, QString host, QString path)
    : m_scheme(std::move(scheme)), m_host(std::move(host)), m_path(std::move(path)) {
    // The text `box://data` would name a scheme.
    while (m_scheme == kSshScheme && m_path.startsWith("//"_L1)) {
        m_path.remove(0, 1);
    }
}

Location Location::parse(const QString& text) {
    const qsizetype colon = colonAfterHost(text);
    if (colon <= 0) {
        return onHost({}, text);
    }
    const QString name = text.first(colon);
    const QString rest = text.sliced(colon + 1);
    if (!rest.startsWith("//"_L1) || !isSchemeName(name)) {
        return onHost(name, rest);
    }
    const QString scheme = name.toLower();
    const QString host = rest.section(u'/', 2, 2);
    const QString path = u'/' + rest.section(u'/', 3);
    if (scheme == kFileScheme &&
        (host.isEmpty() || host == "localhost"_L1 || host == QSysInfo::machineHostName())) {
        // File managers write these, with `%20` for a space. A file has no query and no fragment, so `?` and
        // `#` are part of its name. A path with a stray `%` was not encoded at all.
        static const QRegularExpression stray(u"%(?![[:xdigit:]]{2})"_s);
        return onHost({}, path.contains(stray) ? path : QUrl::fromPercentEncoding(path.toUtf8()));
    }
    return {scheme, host, path};
}

Location Location::onHost(const QString& host, const QString& path) {
    if (const qsizetype end = host.indexOf("://"_L1); end > 0) {
        return {host.first(end), host.sliced(end + 3), path};
    }
    return {(host.isEmpty() ? kFileScheme : kSshScheme).toString(), host, path};
}

QString Location::shellName() const {
    return isLocal() || isSsh() ? m_host : m_scheme + "://"_L1 + m_host;
}

QString Location::toString() const {
    if (isLocal()) {
        return m_path;
    }
    // From `ssh://box:22/runs` comes a host that the short form cannot hold.
    const bool isShort = isSsh() && !m_host.isEmpty() && colonAfterHost(m_host) < 0;
    return isShort ? m_host + u':' + m_path : m_scheme + "://"_L1 + m_host + m_path;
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
