#pragma once

#include "models/sources/mirror/tree_row.h"

namespace stepwatch {

struct ScanRequest {
    enum class Reach {
        Whole,  ///< the folders and all below them, without following links
        Active, ///< only what lies directly in the folders
    };

    /// How many levels a whole scan goes down.
    static constexpr int kDeepest = 64;

    QString root;
    Reach reach = Reach::Whole;
    QStringList folders;
    /// The caller knows nothing yet, so the scanner forgets its earlier scans and tells every row.
    bool isFirst = false;

    /// For an active scan: some files of the folders that are too crowded to be among those. A scanner may
    /// leave them to the next whole scan.
    QStringList files;

    int depth() const { return reach == Reach::Whole ? kDeepest : 1; }
};

/// How a tree differs from what the earlier scans told. The removals apply first.
struct ScanAnswer {
    Entry root;
    QStringList removed;
    /// New or changed. Unchanged rows may be among them.
    std::vector<TreeRow> rows;
    /// How many whole scans it takes to cover the tree, where each covers only a share.
    int shares = 1;
};

/// Finds out for a MirroredSource what has changed. ListingScanner does so for any source; a source that has
/// a cheaper way brings a scanner of its own. One thread at a time calls it.
class TreeScanner {
public:
    TreeScanner() = default;
    virtual ~TreeScanner() = default;
    Q_DISABLE_COPY_MOVE(TreeScanner)

    /// Whether a poll should scan now. A scanner whose scans cost money sets a slower pace than the polls'.
    virtual bool isDue() const { return true; }
    /// Blocks. A scan that fails as `Stopped` must count as never made. After any other failure, the next
    /// request is a first one.
    virtual Result<ScanAnswer> scan(const ScanRequest& request, const std::stop_token& stop) = 0;
    /// The last answer has now become visible to those who read the mirror. Must not block.
    virtual void noteApplied() {}
};

} // namespace stepwatch
