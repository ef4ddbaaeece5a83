#pragma once

#include "models/sources/mirror/tree_scanner.h"
#include "models/sources/shell/shell_source.h"

#include <QDeadlineTimer>
#include <QSet>

#include <map>
#include <mutex>

namespace stepwatch {

/// The origin and the scanner of a mirror of another machine. A scan is one round trip however large the tree
/// is, since the host remembers its last answer and tells only the difference. A very large tree is
/// scanned a share at a time, since a scan holds up the channel and all news with it.
///
/// The states of running jobs are read from /proc, where no scan would see a change. So what is asked about
/// /proc is asked again in the round trip of each scan, for as long as somebody keeps wanting the answer.
class ShellScanner : public ShellSource, public TreeScanner {
public:
    static constexpr qsizetype kMostRowsAtOnce = 50'000;

    explicit ShellScanner(const QString& host, qsizetype mostRowsAtOnce = kMostRowsAtOnce)
        : ShellSource(host), m_mostRowsAtOnce(mostRowsAtOnce) {}

    std::vector<Entry> examine(const QStringList& paths, const std::stop_token& stop) const override;
    std::vector<Result<QByteArray>> read(std::span<const ByteRange> ranges,
                                         const std::stop_token& stop) const override;

    Result<ScanAnswer> scan(const ScanRequest& request, const std::stop_token& stop) override;
    void noteApplied() override;

private:
    /// One scan as the host remembers it.
    struct HostScan {
        /// See `below` in agent.sh.
        QByteArray share = "all";
        QByteArray name = randomMark();
        QByteArray definition;
        QSet<QByteArray> lines;
    };

    struct Recurring {
        agent::Answer answer;
        QDeadlineTimer lapses;
    };

    /// The answer as of the last scan. Only a new request takes a round trip.
    Result<agent::Answer> askWithEachScan(const QByteArray& request, const std::stop_token& stop) const;
    QByteArrayList recurringRequests();

    /// Those that answer the request this time.
    std::vector<HostScan*> scansFor(const ScanRequest& request);
    /// A share has answered for the first time, and so has told all its rows.
    void handOver(const HostScan& share, const Location& place, ScanAnswer& answer);

    const qsizetype m_mostRowsAtOnce;

    /// These belong to the thread that scans.
    HostScan m_active;
    /// Once there are shares, it keeps only the rows that none of them has told yet.
    HostScan m_whole;
    std::vector<HostScan> m_shares;
    std::size_t m_nextShare = 0;
    /// Where the last whole scan started.
    QStringList m_tops;
    std::map<QByteArray, agent::Answer> m_unappliedAnswers;

    /// Guards the rest, and is never held during I/O.
    mutable std::mutex m_mutex;
    mutable std::map<QByteArray, Recurring> m_recurring;
};

} // namespace stepwatch
