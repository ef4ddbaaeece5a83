#pragma once

#include "models/sources/remote/requests.h"

namespace stepwatch {

/// Another machine's files as they are now. Each call is a round trip, and logs in first if that is due.
class SshSource : public Source {
public:
    explicit SshSource(const QString& host) : m_connection(SshConnection::to(host)) {}

    std::vector<Entry> examine(const QStringList& paths) const override;
    std::vector<Result<Listing>> list(const QStringList& folders) const override;
    std::vector<Result<QByteArray>> read(std::span<const ByteRange> ranges) const override;
    std::optional<Link> link() const override { return m_connection.link(); }
    QString expanded(const QString& path) const override;

    SshConnection& connection() const { return m_connection; }

private:
    Result<std::vector<agent::Answer>> ask(const QByteArrayList& requests) const;

    SshConnection& m_connection;
};

/// `path`, with a leading `~` replaced by `home` unless that is empty.
QString withHome(const QString& path, const QString& home);

} // namespace stepwatch
