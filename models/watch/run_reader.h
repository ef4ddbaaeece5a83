#pragma once

#include "models/watch/file_reader.h"
#include "models/watch/job_log_reader.h"
#include "models/watch/owned_files.h"
#include "models/watch/run_snapshot.h"
#include "models/watch/start_folders.h"

#include <QDeadlineTimer>
#include <QSet>

#include <chrono>

namespace stepwatch {

/// Reads the files of one run. Blocks; one thread at a time uses it.
///
/// When a file turns out not to be what was read (it was rewritten, cut or deleted, or a hole in it filled),
/// the run is read afresh and the old data stands until that is done. So the result always equals a first
/// load of the same files, and the store never has to take points back.
class RunReader {
public:
    struct Visit {
        /// Absent if nothing changed.
        std::optional<RunSnapshot> snapshot;
        bool hasMore = false;
        /// Nothing is to be read now, but the first load is not complete.
        bool holdsUpLoading = false;
        /// None of its files has turned out to be a log, so far.
        bool isHidden = false;
        /// Absent if they have not changed.
        std::optional<FileReports> reports;
        /// The launched runs that show some of its files in its place.
        QSet<QString> owners;
        /// For what no listing will show: a process that dies, a hole that fills, a fault that passes.
        std::optional<std::chrono::milliseconds> returnAfter;
    };

    /// `cache` may be null, and must outlive it.
    RunReader(const Source& source, QString path, bool isLaunched, ReadingHints hints,
              CacheFolder* cache = nullptr);
    ~RunReader() = default;
    Q_DISABLE_COPY_MOVE(RunReader)

    /// Reads until the deadline, but always makes some progress. Unless the run was launched, it leaves out
    /// the files in `owned`.
    Visit visit(std::vector<FoundFile> changes, const std::shared_ptr<const OwnedFiles>& owned,
                const QDeadlineTimer& deadline);
    /// For one of very many runs, between visits. If it is small and all is read, it keeps only the list of
    /// its files, and is read afresh should one change. It does that only once.
    void fallAsleep();

private:
    /// A database is read first, since the files beside it continue it. Printed output is read last, since a
    /// console of gigabytes would hold up the logs beside it.
    struct ReadingOrder {
        bool operator()(const QString& one, const QString& other) const;
    };
    using Readers = std::map<QString, std::unique_ptr<FileReader>, ReadingOrder>;

    /// Puts its files in front of `changes`.
    void wakeUp(std::vector<FoundFile>& changes);
    void apply(std::vector<FoundFile> changes);
    /// Gives each file the folder that it counts under, and adds those for which that has changed.
    void joinStarts(std::vector<FoundFile>& changes);
    /// Adds the files whose owner may have changed to `changes`.
    void useOwnedFiles(const std::shared_ptr<const OwnedFiles>& owned, std::vector<FoundFile>& changes);
    /// Whether a tracker's run has other starts, which no launched run owns. It would have a gap without
    /// this.
    bool isStartOfLongerRun(const FoundFile& file) const;
    /// False if no launched run owns the file.
    bool leaveOut(const FoundFile& file);
    void dropReader(Readers::iterator reader);
    void noteGone(const FoundFile& file);
    void restart();
    /// False if the run had to be restarted.
    bool take(FileReader::Outcome outcome);
    void lookAgain(FileReader::Occasion occasion);
    void retryIfDue();
    /// False if nothing is left to read.
    bool readUntil(const QDeadlineTimer& deadline);
    /// False if the run had to be restarted.
    bool readBatch(Readers::iterator first);
    /// Gives an IndexedReader to those of the next files that have an index.
    void consultIndexes(Readers::iterator first);
    void resumeAfterReconnection();
    bool readLaunchedState();
    void readRunFile();
    bool isHidden() const;
    std::optional<FileReports> newReports();
    RunSnapshot snapshot();
    std::optional<std::chrono::milliseconds> nextLook();

    const Source& m_source;
    const QString m_path;
    const bool m_isLaunched;

    RunContext m_context;
    /// By finished path. They point into the context, so they come after it.
    Readers m_readers;
    JobLogReader m_jobLogs;
    StartFolders m_startFolders;
    /// Of the files that count under another folder than their own, by path.
    QHash<QString, QString> m_ownFolders;
    std::shared_ptr<const OwnedFiles> m_owned;
    /// The files that a launched run owns, by path, each with the id of that run.
    std::map<QString, std::pair<FoundFile, QString>> m_leftOut;
    /// Not empty while it sleeps. It has no readers and no builder then.
    std::vector<FoundFile> m_sleepingFiles;
    bool m_hasSlept = false;
    bool m_hasNews = true;
    bool m_isReloading = false;
    /// A file is waiting for time to pass.
    bool m_isWaiting = false;
    /// Of the link, when it was last seen up. 0 if it has been down since.
    int m_generation = 0;

    RunSnapshot m_published;
    FileReports m_reports;
    QString m_launchedError;
    QDeadlineTimer m_nextRetry;
    std::chrono::milliseconds m_retryPause{500};
};

} // namespace stepwatch
