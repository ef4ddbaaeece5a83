#pragma once

#include <QString>

namespace stepwatch {

/// Where a file or a folder lies. It is a plain value, and never touches a disk or a network.
///
/// | Text              | Scheme | Host     | Path      |
/// |-------------------|--------|----------|-----------|
/// | `/runs/a`         | `file` |          | `/runs/a` |
/// | `file:///runs/a`  | `file` |          | `/runs/a` |
/// | `me@box:~/runs`   | `ssh`  | `me@box` | `~/runs`  |
/// | `s3://bucket/a/b` | `s3`   | `bucket` | `/a/b`    |
class Location {
public:
    static constexpr QStringView kFileScheme = u"file";
    static constexpr QStringView kSshScheme = u"ssh";

    Location() = default;

    /// Takes what toString() gives. It does not judge the scheme or the host: their source does. What a user
    /// has typed goes through absolutePath() first, since a file here may have a colon in its name.
    static Location parse(const QString& text);
    /// `host` is a shellName().
    static Location onHost(const QString& host, const QString& path);

    const QString& scheme() const { return m_scheme; }
    /// The machine or the bucket. Empty for this machine.
    const QString& host() const { return m_host; }
    /// What names its host by itself: nothing for this machine, the name that `ssh` knows, or
    /// `scheme://host`.
    QString shellName() const;
    /// As its own host knows it.
    const QString& path() const { return m_path; }
    bool isLocal() const { return m_scheme == kFileScheme && m_host.isEmpty(); }
    /// Only then may host() be given to `ssh`.
    bool isSsh() const { return m_scheme == kSshScheme; }

    QString toString() const;
    QString name() const;
    /// The top of a host is its own parent.
    Location parent() const;
    Location operator/(const QString& relativePath) const;
    /// Another path on the same host.
    Location withPath(const QString& path) const;

    bool operator==(const Location&) const = default;

private:
    Location(QString scheme, QString host, QString path);

    QString m_scheme = kFileScheme.toString();
    QString m_host;
    QString m_path;
};

} // namespace stepwatch
