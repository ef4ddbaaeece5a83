#pragma once

#include "models/sources/mirror/tree_scanner.h"
#include "models/sources/ssh/ssh_source.h"

#include <QDeadlineTimer>
#include <QSet>

#include <map>
#include <mutex>

namespace stepwatch {

/// The origin and the scanner of a mirror of another machine. A scan is one round trip however large the tree
/// is, since the host remembers its last answer and tells only the difference.
///
/// The states of running jobs are read from /proc, where no scan would see a change. So what is asked about
/// /proc is asked again in the round trip of each scan, for as long as somebody keeps wanting the answer.
class SshScanner : public SshSource, public TreeScanner {
public:
    using SshSource::SshSource;

    std::vector<Entry> examine(const QStringList& paths, const std::stop_token& stop) const override;
    std::vector<Result<QByteArray>> read(std::span<const ByteRange> ranges,
                                         const std::stop_token& stop) const override;

    Result<ScanAnswer> scan(const ScanRequest& request, const std::stop_token& stop) override;
    void noteApplied() override;

private:
    /// One scan as the host remembers it.
    struct HostScan {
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

    /// These belong to the thread that scans.
    std::map<ScanRequest::Reach, HostScan> m_scans;
    std::map<QByteArray, agent::Answer> m_unappliedAnswers;

    /// Guards the rest, and is never held during I/O.
    mutable std::mutex m_mutex;
    mutable std::map<QByteArray, Recurring> m_recurring;
};

} // namespace stepwatch
