#pragma once

#include "models/sources/shell/requests.h"

#include <atomic>

namespace stepwatch {

/// Another machine's files as they are now. Each call is a round trip, and logs in first if that is due.
///
/// All callers share one channel, whose answers must be taken in order. So a call that is stopped ends before
/// its next round trip, and not within one.
class ShellSource : public Source {
public:
    explicit ShellSource(const QString& host) : m_connection(ShellConnection::to(host)) {}

    SourceTraits traits() const override;
    std::vector<Entry> examine(const QStringList& paths, const std::stop_token& stop) const override;
    std::vector<Result<Listing>> list(const QStringList& folders, const std::stop_token& stop) const override;
    std::vector<Result<QByteArray>> read(std::span<const ByteRange> ranges,
                                         const std::stop_token& stop) const override;
    QString expanded(const QString& path, const std::stop_token& stop) const override;
    std::optional<Link> link() const override { return m_connection.link(); }
    Result<> connect() const override { return m_connection.open(ShellConnection::Attempt::IfDue); }
    void retryNow() const override { m_connection.retryNow(); }

protected:
    using Answers = Result<std::vector<agent::Answer>>;

    /// One round trip.
    Answers ask(const QByteArrayList& requests, const std::stop_token& stop) const;

private:
    /// What one request fetches: a range, or the starts of several files.
    struct Fetch {
        std::span<const ByteRange> pieces;
        bool isPacked = false;
    };

    /// One round trip, and another for whatever the cheaper ways have failed at.
    std::vector<Result<QByteArray>> readPieces(std::span<const ByteRange> pieces, bool triesCheaply,
                                               const std::stop_token& stop) const;
    std::vector<Fetch> planFetches(std::span<const ByteRange> pieces, bool triesCheaply) const;
    /// Nothing if it has to be asked for plainly.
    std::optional<std::vector<Result<QByteArray>>> contentsOf(const Fetch& fetch,
                                                              const agent::Answer& answer) const;

    ShellConnection& m_connection;
    mutable std::atomic<bool> m_canPack = true;
    /// After bytes that did not shrink, as those of images do not: how many more are fetched as they are.
    mutable std::atomic<qint64> m_bytesToLeavePlain = 0;
};

} // namespace stepwatch
