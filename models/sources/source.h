#pragma once

#include "models/base/result.h"
#include "models/sources/change_notifier.h"
#include "models/sources/link.h"

#include <QByteArray>
#include <QStringList>

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace stepwatch {

/// What a path leads to, after following links.
struct Entry {
    enum class Kind { Missing, File, Folder, Other };

    QString name;
    Kind kind = Kind::Missing;
    qint64 size = 0;
    qint64 modifiedNs = 0;
    /// Device and inode, or the nearest thing a source has: equal for two paths to the same object.
    std::pair<quint64, quint64> identity;
    /// Why the entry could not be examined, when the reason is not that it is absent.
    QString error;
    bool isLink = false;

    bool operator==(const Entry&) const = default;
};

using Listing = std::vector<Entry>;

struct ByteRange {
    /// Matters only to a source that keeps copies.
    enum class Use {
        Once,
        Passing, ///< one of very many, such as those of a search, and not worth keeping
        Stream,  ///< what follows will be read next, and without a link the start of the range will do
        Recheck, ///< the bytes may have changed in a way that no listing shows
    };

    QString path;
    qint64 offset = 0;
    qint64 length = 0;
    Use use = Use::Once;
};

/// Lists folders and reads bytes, knowing nothing of their meaning. Calls block, so the GUI thread never
/// makes them; they take batches, so that a remote source needs one round trip for each. Results come in the
/// order of the requests. Safe to call from several threads at once.
class Source {
public:
    Source() = default;
    virtual ~Source() = default;
    Q_DISABLE_COPY_MOVE(Source)

    virtual std::vector<Entry> examine(const QStringList& paths) const = 0;
    /// Entries are sorted by name. Names that start with a dot are left out.
    virtual std::vector<Result<Listing>> list(const QStringList& folders) const = 0;
    /// A range that passes the end of its file comes back short.
    virtual std::vector<Result<QByteArray>> read(std::span<const ByteRange> ranges) const = 0;
    /// Null if the source can only be polled. Does not block.
    virtual std::unique_ptr<ChangeNotifier> createNotifier() const { return nullptr; }
    /// Nothing for this machine. Does not block.
    virtual std::optional<Link> link() const { return std::nullopt; }
    /// With `~` written out, if the source can tell.
    virtual QString expanded(const QString& path) const { return path; }

    Entry examineOne(const QString& path) const;
    Result<Listing> listOne(const QString& folder) const;
    Result<QByteArray> readOne(const ByteRange& range) const;
};

} // namespace stepwatch
