#pragma once

#include "models/launch/job_logs.h"
#include "models/watch/changes.h"

namespace stepwatch {

/// Follows the lists of the logs that a launched run's job has written. Blocks; one thread at a time uses it.
class JobLogReader {
public:
    /// What FoundFile::format points to for such a list, which has no decoder.
    static const Format kFormat;

    void noteChanged(const FoundFile& list);
    /// Returns whether there was anything new. A list that cannot be read is tried again by the next call.
    bool readNewLines(const Source& source);
    const JobLogLists& lists() const { return m_lists; }

private:
    struct Progress {
        qint64 size = 0;
        qint64 offset = 0;
    };

    std::map<QString, Progress> m_files;
    JobLogLists m_lists;
};

} // namespace stepwatch
