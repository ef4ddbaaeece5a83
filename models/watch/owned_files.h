#pragma once

#include "models/watch/run.h"

#include <QMultiHash>

namespace stepwatch {

/// The scripts' own files that launched runs show already, so that a folder which is opened by hand does not
/// show them again. It never changes once it is built, so any thread may use it.
class OwnedFiles {
public:
    /// What one launched run owns. It is cheap to make and to compare.
    struct Owner {
        QString id;
        std::shared_ptr<const std::vector<JobLog>> logs;
        /// In Unix milliseconds. A file that was written after this holds something else by now.
        qint64 untilMs = 0;

        /// `run` must be a launched one.
        static Owner of(const Run& run);
        bool operator==(const Owner&) const = default;
    };

    explicit OwnedFiles(std::vector<Owner> owners = {});

    const std::vector<Owner>& owners() const { return m_owners; }
    /// The id of the run that has all of this file. Empty if none has.
    QString ownerOf(const QString& path, const Entry& entry) const;

private:
    std::vector<Owner> m_owners;
    /// These two hold indices into m_owners. The inode finds a file that is reached through a link or another
    /// mount.
    QMultiHash<QString, std::size_t> m_byPath;
    QMultiHash<std::pair<QString, quint64>, std::size_t> m_byNameAndInode;
};

} // namespace stepwatch
