#pragma once

#include "models/sources/forwarding_source.h"
#include "models/sources/mirror/byte_cache.h"
#include "models/sources/mirror/tree_copy.h"

#include <QDeadlineTimer>

#include <atomic>
#include <mutex>

namespace stepwatch {

/// One root of any other source, its origin, as of the last poll. Its notifier makes the polls. Listings come
/// from a copy, and bytes through the cache, so both go on while the origin is unreachable. Paths outside the
/// root are passed on to the origin.
class MirroredSource : public ForwardingSource, public std::enable_shared_from_this<MirroredSource> {
public:
    /// Without a scanner, it polls by listing the origin's folders.
    MirroredSource(const std::shared_ptr<const Source>& origin, Location root,
                   std::shared_ptr<TreeScanner> scanner = {});

    SourceTraits traits() const override;
    std::vector<Entry> examine(const QStringList& paths, const std::stop_token& stop) const override;
    std::vector<Result<Listing>> list(const QStringList& folders, const std::stop_token& stop) const override;
    std::vector<Result<QByteArray>> read(std::span<const ByteRange> ranges,
                                         const std::stop_token& stop) const override;
    QString expanded(const QString& path, const std::stop_token& stop) const override;
    std::unique_ptr<ChangeNotifier> createNotifier() const override;
    /// Up only while the copy is current. An origin that keeps no connection is down while its scans fail.
    std::optional<Link> link() const override;

    /// Connects if that is due. Returns the folders that have changed since the last call.
    QSet<QString> poll(const std::stop_token& stop) const;

private:
    struct State {
        std::optional<TreeCopy> tree;
        /// The generation of the origin's link that the copy is in step with. Nothing while it is not.
        std::optional<int> login;
        /// Counts how often the copy has come into step.
        int generation = 0;
        /// Why the last scan failed. Empty if it did not.
        QString scanError;
        /// Of the last scan that succeeded, in Unix milliseconds. 0 while the tree holds nothing.
        qint64 scannedMs = 0;
        QSet<QString> changed;
        /// Listed, but gone by the time they were read.
        QSet<QString> vanished;
    };

    /// The first call connects and scans, or else loads the copy that was saved.
    void start(const std::stop_token& stop) const;
    void scan(bool mustBeWhole, const std::stop_token& stop) const;
    void noteFailedScan(const Error& error) const;
    int originLogin() const;
    void save(bool isUrgent) const;
    void restore() const;
    /// Nothing for a path that the scans do not cover.
    std::optional<Entry> copiedEntry(const QString& path) const;

    /// It may start at `~`.
    const Location m_typedRoot;

    /// Held while starting. Once m_isStarted is true, the cache needs no lock of ours.
    mutable std::mutex m_startMutex;
    mutable std::atomic<bool> m_isStarted = false;
    mutable std::optional<ByteCache> m_cache;

    /// Held for a scan. It guards the next five.
    mutable std::mutex m_scanMutex;
    const std::shared_ptr<TreeScanner> m_scanner;
    /// What `~` stands for. Empty if the origin has no such thing.
    mutable QString m_home;
    mutable QDeadlineTimer m_nextWholeScan;
    mutable QDeadlineTimer m_nextSave;
    mutable bool m_isSaved = true;

    /// Never held during I/O.
    mutable std::mutex m_mutex;
    mutable State m_state;
};

} // namespace stepwatch
