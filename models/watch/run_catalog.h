#pragma once

#include "models/base/turn_timer.h"
#include "models/formats/file_report.h"
#include "models/formats/reading_hints.h"
#include "models/sources/source.h"
#include "models/watch/run.h"

#include <QObject>
#include <QSet>

#include <map>

namespace stepwatch {

class OwnedFiles;
class ReadScheduler;
class RootLoader;
struct RootUpdate;

/// The runs under some roots, kept up to date. The window and the command line both read through it. Lives on
/// the main thread and never blocks it.
class RunCatalog : public QObject {
    Q_OBJECT

public:
    /// Stepwatch adds roots by itself, such as the user's own runs. Those need not exist yet.
    enum class IfMissing { Report, Ignore };

    explicit RunCatalog(QObject* parent = nullptr);
    ~RunCatalog() override;

    /// `path` must be as absolutePath() gives it. A root that starts at `~` on another machine is renamed
    /// once that is known.
    void addRoot(const QString& path, IfMissing ifMissing = IfMissing::Report,
                 std::shared_ptr<const Source> source = {});
    void removeRoot(const QString& path);
    QStringList roots() const;
    /// Without those that Stepwatch added by itself.
    QStringList openedRoots() const;
    /// A change reads everything afresh.
    void setHints(const ReadingHints& hints);
    const ReadingHints& hints() const { return m_hints; }
    /// While paused it finishes loading, and then holds news back. Whoever waits for the views to catch up
    /// needs that, since behind a busy run they never do.
    void setPaused(bool isPaused);
    /// For a window: a first load of thousands of runs then arrives in portions, each in a short turn.
    void loadInPortions() { m_mostRunsPerUpdate = 2500; }

    /// By path. A run under two roots belongs to the one added first, and one of a tracker's database is left
    /// out if a launched run holds it. The pointers last until the next change.
    const std::map<QString, const Run*>& runs() const { return m_runs; }
    const Run* find(const QString& id) const;
    /// Launched runs that own logs there count too.
    bool hasRunsUnder(const QString& root) const;
    /// The launched runs whose jobs wrote logs under a root. They show those logs, and the root does not.
    QSet<QString> ownersOfLogsUnder(const QString& root) const;

    /// During `changed`, if all that has happened is that some runs have grown: their ids. Otherwise null.
    const QStringList* grownRuns() const { return m_grown ? &*m_grown : nullptr; }

    bool isLoading() const;
    bool isLoading(const QString& root) const;
    /// From 0 to 1, of the bytes found so far in the roots that are loading.
    double progress() const;
    /// Roots that cannot be read at all.
    QStringList errors() const;
    /// Everything else that went wrong: damage, and files or folders that cannot be read.
    QStringList warnings() const;
    /// What has become of the tables under the roots, and of the other likely logs that gave nothing.
    FileReports reports() const;
    /// How many files of those were not read.
    qint64 unreadCount() const;
    /// One for each host that is connected to: the worst of those of its roots.
    std::vector<Link> links() const;
    /// Has the roots on the host of such a link try to connect at once.
    void reconnect(const QString& host) const;

signals:
    /// At most a few times a second, however fast data arrives.
    void changed();
    /// Before `changed`.
    void reportsChanged();
    /// From a loader's thread.
    void updateArrived(QPrivateSignal);

private:
    struct Root {
        QString path;
        IfMissing ifMissing;
        std::shared_ptr<const Source> source;
        std::unique_ptr<RootLoader> loader;
        /// By the folder that they were read from.
        std::map<QString, std::vector<Run>> runs;
        QSet<QString> owners;
        QString error;
        QStringList problems;
        bool isLoading = true;
        /// By the folder that they were read from. None is empty.
        std::map<QString, FileReports> reports;
        std::map<QString, qint64> datasets;
        /// Of the files in `reports`. None is 0.
        std::map<QString, qint64> unreadCounts;
    };

    void startLoading(Root& root);
    void scheduleUpdates();
    void takeUpdates();
    /// Returns whether they have changed.
    static bool takeReports(Root& root, RootUpdate& update);
    void reindex();
    /// Tells the loaders which files the launched runs own, if that has changed.
    void shareOwnedFiles(bool isPartOfLoading);

    std::vector<std::unique_ptr<Root>> m_roots;
    std::map<QString, const Run*> m_runs;
    /// By the root of the runs that are left out for them.
    QHash<QString, QSet<QString>> m_launchesOfCopiedRuns;
    std::vector<std::weak_ptr<ReadScheduler>> m_threads;
    /// Null until a run owns a file.
    std::shared_ptr<const OwnedFiles> m_owned;
    std::optional<QStringList> m_grown;
    ReadingHints m_hints;
    TurnTimer m_quietPeriod;
    std::optional<std::chrono::milliseconds> m_cpuTimeAtUpdate;
    std::size_t m_mostRunsPerUpdate = SIZE_MAX;
    bool m_updateIsWaiting = false;
    bool m_isPaused = false;
};

} // namespace stepwatch
