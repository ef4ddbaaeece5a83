#pragma once

#include "models/sources/remote/byte_cache.h"
#include "models/sources/remote/ssh_source.h"
#include "models/sources/remote/tree_copy.h"

namespace stepwatch {

/// One root of another machine, as of the last poll. A poll is one round trip however large the tree, and its
/// notifier makes them. Listings come from a copy, and bytes through the cache, so both go on without a link.
class MirroredSource : public Source, public std::enable_shared_from_this<MirroredSource> {
public:
    explicit MirroredSource(QString root);

    std::vector<Entry> examine(const QStringList& paths) const override;
    std::vector<Result<Listing>> list(const QStringList& folders) const override;
    std::vector<Result<QByteArray>> read(std::span<const ByteRange> ranges) const override;
    std::unique_ptr<ChangeNotifier> createNotifier() const override;
    std::optional<Link> link() const override;
    QString expanded(const QString& path) const override;

    /// Logs in if that is due. Returns the folders that have changed since the last call.
    QSet<QString> poll() const;

private:
    /// A question about /proc. Each poll asks it again, for as long as somebody keeps wanting the answer.
    struct Recurring {
        agent::Answer answer;
        QDeadlineTimer lapses;
    };

    struct State {
        std::optional<TreeCopy> tree;
        QString root;
        Entry rootEntry;
        /// Of the login that the copy is in step with.
        int generation = 0;
        qint64 polledMs = 0;
        QSet<QString> changed;
        /// Listed, but gone by the time they were read.
        QSet<QString> vanished;
        std::map<QByteArray, Recurring> recurring;
    };

    /// The first call logs in and scans, or else loads the copy that was saved.
    void start() const;
    void scan(bool mustBeWhole) const;
    void save(bool isUrgent) const;
    void restore() const;
    Result<agent::Answer> askAgainAndAgain(const QByteArray& request) const;
    /// Nothing for a path that the scans do not cover.
    std::optional<Entry> copiedEntry(const QString& path) const;

    const QString m_typedRoot;
    const SshSource m_far;
    mutable std::once_flag m_started;
    mutable std::optional<ByteCache> m_cache;

    /// Held for a scan. It guards the next three.
    mutable std::mutex m_scanMutex;
    mutable QDeadlineTimer m_nextWholeScan;
    mutable QDeadlineTimer m_nextSave;
    mutable bool m_isSaved = true;

    /// Never held during I/O.
    mutable std::mutex m_mutex;
    mutable State m_state;
};

} // namespace stepwatch
