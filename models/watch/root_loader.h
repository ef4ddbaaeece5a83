#pragma once

#include "models/formats/reading_hints.h"
#include "models/watch/read_scheduler.h"

#include <stop_token>

namespace stepwatch {

/// Loads and then follows everything under one path, on threads of its own. No call blocks on the source.
class RootLoader {
public:
    /// See ReadScheduler for `wake`.
    RootLoader(const std::shared_ptr<const Source>& source, const QString& path, const ReadingHints& hints,
               std::function<void()> wake);
    /// Stops the threads, and the calls of the source that they are in, without waiting for them.
    ~RootLoader();
    Q_DISABLE_COPY_MOVE(RootLoader)

    void setOwnedFiles(std::shared_ptr<const OwnedFiles> owned, bool isPartOfLoading) {
        m_scheduler->setOwnedFiles(std::move(owned), isPartOfLoading);
    }
    RootUpdate takeUpdate(std::size_t mostRuns) { return m_scheduler->takeUpdate(mostRuns); }
    bool isLoading() const { return m_scheduler->isLoading(); }
    /// What is left to wait for once the loader is gone.
    std::weak_ptr<ReadScheduler> threads() const { return m_scheduler; }

private:
    std::stop_source m_stop;
    std::shared_ptr<ReadScheduler> m_scheduler;
};

} // namespace stepwatch
