#pragma once

#include "models/sources/objects/bucket.h"

#include <map>

namespace stepwatch::objects {

/// Files and folders by their whole paths.
using Rows = std::map<QString, Entry>;

/// What the keys below `folder` amount to, without hidden names. A key with an empty part, `.` or `..` has no
/// clean path, and is left out. Of a file and a folder with one name, the folder stays.
Rows rowsOf(const Listing& keys, const Location& folder);
/// With a slash at its end, unless it is the whole bucket.
QString prefixOf(const Location& folder);

/// A bucket as it is now, with the parts of its keys as folders. Each call costs requests.
class ObjectSource : public Source {
public:
    explicit ObjectSource(const Location& place) : m_bucket(Bucket::of(place)) {}

    SourceTraits traits() const override;
    std::vector<Entry> examine(const QStringList& paths, const std::stop_token& stop) const override;
    std::vector<Result<Listing>> list(const QStringList& folders, const std::stop_token& stop) const override;
    std::vector<Result<QByteArray>> read(std::span<const ByteRange> ranges,
                                         const std::stop_token& stop) const override;
    QString server() const override { return m_bucket.ownServer(); }

protected:
    const Bucket& bucket() const { return m_bucket; }
    virtual Entry examinePath(const Location& place, const std::stop_token& stop) const;
    virtual Result<Listing> listFolder(const Location& folder, const std::stop_token& stop) const;

private:
    const Bucket& m_bucket;
};

} // namespace stepwatch::objects
