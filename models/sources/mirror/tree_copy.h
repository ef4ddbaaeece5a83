#pragma once

#include "models/sources/mirror/tree_scanner.h"

#include <QHash>
#include <QSet>

#include <map>

namespace stepwatch {

/// A copy of the listings under one root, kept up by scans whose answers hold only what changed. It does no
/// I/O itself.
///
/// One scan covers the whole tree. Where that is slow, others in between cover only the folders that changed
/// lately.
class TreeCopy {
public:
    explicit TreeCopy(const QString& root) : m_root(root), m_tops{root} {}

    const QString& root() const { return m_root; }
    const Entry& rootEntry() const { return m_rootEntry; }
    /// The number of rows, without the root's.
    qsizetype size() const;

    /// The whole scan will follow this link too. False if it does already.
    bool follow(const QString& linkedFolder);
    ScanRequest request(ScanRequest::Reach reach, bool isFirst);
    /// Returns the folders that changed.
    QSet<QString> apply(ScanAnswer answer, bool isFirst);

    /// Missing if the last scan did not see it.
    Entry entryAt(const QString& path) const;
    Result<Listing> listingOf(const QString& folder) const;
    /// Whether the scans would see it, if it existed.
    bool covers(const QString& path) const;

    /// The form in which the cache keeps a copy, together with the time of its last scan.
    QByteArray saved(qint64 scannedMs) const;
    /// Returns that time, or 0 if `bytes` hold no copy.
    qint64 restore(const QByteArray& bytes);

private:
    /// A folder with very many rows.
    struct Crowd {
        /// Counts the answers that have changed its names. It stands in for Entry::changedNs.
        qint64 version = 0;
        /// The few that are most likely to be logs. Empty until they are asked for.
        QStringList livelyFiles;
    };

    QStringList activeFolders();
    const QStringList& livelyFilesOf(const QString& folder, Crowd& crowd) const;
    Entry storedEntryAt(const QString& path) const;
    void noteActivity(const QString& folder, qint64 timeMs);

    QString m_root;
    Entry m_rootEntry;
    /// Where a whole scan starts: the root, and the links that are followed.
    QStringList m_tops;
    /// By folder, and then by name. The rows' own paths are left empty, to save memory.
    std::map<QString, std::map<QString, TreeRow>> m_folders;
    /// When each folder last changed, in Unix milliseconds.
    QHash<QString, qint64> m_activity;
    QHash<QString, Crowd> m_crowds;
};

} // namespace stepwatch
