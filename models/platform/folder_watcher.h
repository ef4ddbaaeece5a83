#pragma once

#include <QHash>
#include <QSet>
#include <QString>

#include <chrono>
#include <stop_token>

namespace stepwatch {

/// Hears from inotify which folders of this machine have changed. QFileSystemWatcher would need a watch for
/// every file, since it does not report writes within a watched folder. One thread uses it.
class FolderWatcher {
public:
    FolderWatcher();
    ~FolderWatcher();
    Q_DISABLE_COPY_MOVE(FolderWatcher)

    /// False when the system has no inotify instance to spare.
    bool isValid() const { return m_inotify >= 0 && m_interruption >= 0; }

    /// Covers the folder's entries and their contents, but not its subfolders'.
    void watch(const QString& folder);
    void unwatch(const QString& folder);
    /// Returns as soon as a folder has changed or `stop` is triggered. After that, it never waits again.
    QSet<QString> wait(std::chrono::milliseconds timeout, const std::stop_token& stop);

private:
    /// Adds the watches that have news. False if there were none.
    bool readEvents(QSet<int>& changed) const;

    int m_inotify;
    int m_interruption;
    QHash<QString, int> m_watches;
    QHash<int, QString> m_folders;
};

} // namespace stepwatch
