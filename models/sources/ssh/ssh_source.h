#pragma once

#include "models/sources/ssh/requests.h"

namespace stepwatch {

/// Another machine's files as they are now. Each call is a round trip, and logs in first if that is due.
///
/// All callers share one channel, whose answers must be taken in order. So a call that is stopped ends before
/// its next round trip, and not within one.
class SshSource : public Source {
public:
    explicit SshSource(const QString& host) : m_connection(SshConnection::to(host)) {}

    SourceTraits traits() const override;
    std::vector<Entry> examine(const QStringList& paths, const std::stop_token& stop) const override;
    std::vector<Result<Listing>> list(const QStringList& folders, const std::stop_token& stop) const override;
    std::vector<Result<QByteArray>> read(std::span<const ByteRange> ranges,
                                         const std::stop_token& stop) const override;
    QString expanded(const QString& path, const std::stop_token& stop) const override;
    std::optional<Link> link() const override { return m_connection.link(); }
    Result<> connect() const override { return m_connection.open(SshConnection::Attempt::IfDue); }
    void retryNow() const override { m_connection.retryNow(); }

protected:
    using Answers = Result<std::vector<agent::Answer>>;

    /// One round trip.
    Answers ask(const QByteArrayList& requests, const std::stop_token& stop) const;

private:
    SshConnection& m_connection;
};

} // namespace stepwatch
