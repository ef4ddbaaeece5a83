#pragma once

#include "models/sources/objects/paced_scanner.h"

namespace stepwatch::objects {

/// All that lies below a folder, from one listing. Fails only if the store cannot be reached now; any other
/// fault is that of the tree's root.
Result<PacedScanner::Tree> listFolderTree(const Location& folder, const std::stop_token& stop);

/// The origin and the scanner of a mirror of a bucket's folder or object. What is asked about paths that the
/// mirror does not cover is answered from memory until the next scan, so that no loop of a reader costs
/// money.
class ObjectScanner : public ObjectSource, public PacedScanner {
public:
    explicit ObjectScanner(const Location& root) : ObjectSource(root), m_root(root) {}

    SourceTraits traits() const override;
    void retryNow() const override { urge(); }

private:
    Result<Tree> listTree(const std::stop_token& stop) override;
    /// For a root that is one object.
    Result<Tree> listObject(const std::stop_token& stop);
    Entry examinePath(const Location& place, const std::stop_token& stop) const override;
    Result<Listing> listFolder(const Location& folder, const std::stop_token& stop) const override;

    const Location m_root;
    bool m_isObject = false;
    /// Guards the rest, and is never held during I/O.
    mutable std::mutex m_mutex;
    mutable QHash<QString, Entry> m_examined;
    mutable QHash<QString, Result<Listing>> m_listed;
};

} // namespace stepwatch::objects
