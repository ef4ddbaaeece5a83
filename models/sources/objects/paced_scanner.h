#pragma once

#include "models/sources/mirror/tree_scanner.h"
#include "models/sources/objects/object_source.h"

#include <QElapsedTimer>

namespace stepwatch::objects {

/// Scans a tree that can only be listed whole, at a price for each request. So it sets the pace itself:
/// slower for a large tree, and slower the longer nothing has changed.
class PacedScanner : public TreeScanner {
public:
    struct Tree {
        Entry root;
        Rows rows;
        /// How many requests it took.
        int pages = 1;
    };

    /// For a small tree that is changing: 10 s, or STEPWATCH_POLL_SECONDS.
    static std::chrono::milliseconds shortestPause();
    static std::chrono::milliseconds pauseAfter(int pages, std::chrono::milliseconds quiet);

    bool isDue() const override { return m_isUrged || m_nextScan.hasExpired(); }
    Result<ScanAnswer> scan(const ScanRequest& request, const std::stop_token& stop) override;

protected:
    virtual Result<Tree> listTree(const std::stop_token& stop) = 0;
    /// Makes the next scan due. Any thread may call it.
    void urge() const { m_isUrged = true; }

private:
    ScanAnswer differenceTo(Tree tree, bool isFirst);

    Tree m_known;
    QElapsedTimer m_quiet;
    QDeadlineTimer m_nextScan;
    mutable std::atomic<bool> m_isUrged = false;
};

} // namespace stepwatch::objects
