#pragma once

#include "models/watch/changes.h"

#include <QHash>

#include <functional>

namespace stepwatch {

/// Fetches into a source's cache what the readers of changed runs are about to ask for. Each reader would
/// make round trips of its own, whereas this takes a few for all runs together. Blocks; belongs to one
/// thread.
class Prefetcher {
public:
    /// Returns false to stop. `isLast` is true for the last portion, which may be empty.
    using Receiver = std::function<bool(TreeChanges portion, bool isLast)>;

    explicit Prefetcher(const Source& source) : m_source(source) {}

    /// Hands the changes on in portions of a few megabytes, newest runs first, each once its bytes are here.
    void pass(TreeChanges changes, const Receiver& receive);

private:
    struct Wants {
        std::vector<ByteRange> ranges;
        std::vector<const FoundFile*> indexed;
        QStringList launchedRuns;
        qint64 bytes = 0;
    };

    void add(const QString& run, const RunChange& change, Wants& wants);
    void fetch(Wants wants) const;

    const Source& m_source;
    QHash<QString, qint64> m_sizes;
    QSet<QString> m_launchedRuns;
};

/// In nanoseconds. 0 if the change names no file.
qint64 newestWrite(const RunChange& change);

} // namespace stepwatch
