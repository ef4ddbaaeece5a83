#pragma once

#include "models/watch/changes.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

#include <deque>
#include <set>

namespace stepwatch {

/// Finds the log files under one root, keeps track of them, and says which run each belongs to. Each real
/// folder is visited once, however many links lead to it. Blocks; belongs to one thread.
class FolderTree {
    Q_DECLARE_TR_FUNCTIONS(FolderTree)

public:
    /// `root` is a folder, a single file, or `<database>/<name>`. `notifier` may be null.
    FolderTree(const Source& source, QString root, ChangeNotifier* notifier);

    /// These three only queue folders for `advance`.
    void checkAll();
    /// The root, and the folders that were written to lately.
    void checkActive();
    void noteChanged(const QString& folder);

    bool hasWork() const { return m_rootIsDue || !m_queue.empty() || !m_links.empty(); }
    TreeChanges advance(const QDeadlineTimer& deadline);

    ScanState state() const;

private:
    using Identity = std::pair<quint64, quint64>;

    struct KnownFile {
        FoundFile file;
        QString run;
        /// See Claim::resumedRun. Empty in a launched run, which holds all its starts already.
        QString resumedRun;
        QString startOrder;
    };

    /// A folder with so many entries that listing it is costly. It is listed when its names have changed, and
    /// now and then. In between, only some of its files are looked at.
    struct Crowd {
        /// The folder's own times. Nothing if it may have changed while it was listed.
        std::optional<std::pair<qint64, qint64>> times;
        QDeadlineTimer mayBeListed;
        QDeadlineTimer mustBeListed;
        QStringList livelyFiles;
        QStringList danglingLinks;
        /// The names that no format claims, in order.
        QStringList unclaimed;
    };

    struct Folder {
        Identity identity;
        /// The launched run that the folder is part of, if any.
        QString launchedRun;
        std::map<QString, KnownFile> files;
        std::map<QString, Identity> subfolders;
        std::optional<Crowd> crowd;
        bool isQueued = false;
        bool isListed = false;
        bool wasSeenChanging = false;
        /// Unix milliseconds.
        qint64 lastWritten = 0;
    };

    struct FolderLink {
        QString path;
        Identity identity;
    };

    /// Also chooses `m_root`.
    Entry findRoot();
    void examineRoot();
    void markAncestorsVisited();
    void enqueue(const QString& path);
    void listQueued();
    /// False if it has to be listed instead.
    bool glanceAt(const QString& path, Folder& folder);
    void noteCrowd(const QString& path, qint64 listedMs, std::chrono::nanoseconds cost);
    void noteWritten(Folder& folder, KnownFile& known, const Entry& now);
    void followLinks();
    void addFolder(const QString& path, const Identity& identity);
    void forgetFolder(const QString& path);
    void forgetContents(const QString& path, Folder& folder);
    void applyListing(const QString& path, const Listing& listing);
    void applySubfolders(const QString& path, Folder& folder, const Listing& listing);
    void applyFiles(const QString& path, Folder& folder, const Listing& listing);
    std::optional<KnownFile> identify(const QString& path, const Folder& folder) const;
    void noteStart(const KnownFile& known);
    /// Moves the files of each resumed run that has gained or lost a start to the folder of its first.
    void joinStarts();
    void forgetFile(KnownFile known);
    void reportGone(KnownFile known);
    RunChange& changeOf(const QString& run);
    void release(const QString& run);

    const Source& m_source;
    const QString m_openedRoot;
    /// The same, or the file whose runs that names.
    QString m_root = m_openedRoot;
    ChangeNotifier* m_notifier;
    const bool m_isOneRun = m_source.traits().isOneRun;
    const bool m_hasIdentities = m_source.traits().hasIdentities;
    Entry m_rootEntry;
    /// The root, or its folder if it is a file.
    QString m_top;
    QString m_rootError;
    std::size_t m_activeChecks = 0;
    bool m_rootIsDue = true;
    bool m_firstScanIsDone = false;

    std::map<QString, Folder> m_folders;
    /// See ScanState::datasets.
    std::map<QString, qint64> m_datasets;
    /// Stays empty unless the source has identities.
    std::set<Identity> m_visited;
    std::deque<QString> m_queue;
    /// Followed only when no real folder is waiting, so that `latest -> run7` does not name the run.
    std::vector<FolderLink> m_links;
    std::map<QString, QStringList> m_problems;

    /// By Claim::resumedRun: the order and the path of each of its files.
    std::map<QString, std::set<std::pair<QString, QString>>> m_starts;
    std::set<QString> m_runsWithChangedStarts;

    /// How many files and markers keep each run alive.
    std::map<QString, int> m_runHolds;
    TreeChanges m_changes;
};

} // namespace stepwatch
