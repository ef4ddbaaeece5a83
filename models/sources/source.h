#pragma once

#include "models/base/result.h"
#include "models/hosts/link.h"
#include "models/sources/change_notifier.h"

#include <QByteArray>
#include <QStringList>

#include <chrono>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

namespace stepwatch {

/// What a path leads to, after following links.
struct Entry {
    enum class Kind { Missing, File, Folder, Other };

    QString name;
    Kind kind = Kind::Missing;
    qint64 size = 0;
    qint64 modifiedNs = 0;
    /// Device and inode: equal for two paths to the same object. Zero without SourceTraits::hasIdentities.
    std::pair<quint64, quint64> identity;
    /// Why the entry could not be examined, when the reason is not that it is absent.
    std::optional<Error> error;
    bool isLink = false;

    /// When the inode last changed, which unlike `modifiedNs` no program can set. 0 if the source does not
    /// tell.
    qint64 changedNs = 0;
    /// Differs for other content, as an object's ETag does. 0 if the source does not tell.
    quint64 contentTag = 0;

    /// Known not to exist, which is more than an entry with an error can tell.
    bool isAbsent() const { return kind == Kind::Missing && !error; }
    /// Leaves `changedNs` aside, since a new link or mode is no news for a reader. Other content has another
    /// time.
    bool operator==(const Entry& other) const {
        return std::tie(name, kind, size, modifiedNs, identity, error, isLink) ==
               std::tie(other.name, other.kind, other.size, other.modifiedNs, other.identity, other.error,
                        other.isLink);
    }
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

/// What callers may rely on, and what they should spare. It never changes while a source lives.
struct SourceTraits {
    /// Entry::identity tells files and folders apart. Without that, links to folders are not followed, and a
    /// file that changes without growing counts as replaced.
    bool hasIdentities = false;
    /// Source::createNotifier() is implemented. Otherwise changes show only by polling.
    bool notifies = false;
    /// Each call and each byte crosses a network. So callers read less, with fewer threads, and the newest
    /// runs first.
    bool isCostly = false;
    /// Bytes that were read once come from a cache, so it pays to ask for those of many files ahead of time.
    bool keepsCopies = false;
    /// All that lies under a root belongs to one run, as the output of a job does.
    bool isOneRun = false;
    /// A loop that waits for a change should not look more often than this.
    std::chrono::milliseconds pollInterval{100};
};

/// Lists folders and reads bytes, knowing nothing of their meaning. Safe to call from several threads at
/// once.
///
/// Paths are whole locations, as Location::toString() writes them. Calls block, so the GUI thread never makes
/// them. They take batches, so that a remote source needs one round trip for each, and their results come in
/// the order of the requests. A failure has the code `NotFound` if the path does not exist, `Unreachable` if
/// the source cannot be reached, and `Stopped` if the call gave up because `stop` was triggered.
class Source {
public:
    Source() = default;
    virtual ~Source() = default;
    Q_DISABLE_COPY_MOVE(Source)

    /// Does not block.
    virtual SourceTraits traits() const { return {}; }

    virtual std::vector<Entry> examine(const QStringList& paths, const std::stop_token& stop = {}) const = 0;
    /// Entries are sorted by name. Names that start with a dot are left out, except for `.hydra` and
    /// `.wandb`.
    virtual std::vector<Result<Listing>> list(const QStringList& folders,
                                              const std::stop_token& stop = {}) const = 0;
    /// A range that passes the end of its file comes back short.
    virtual std::vector<Result<QByteArray>> read(std::span<const ByteRange> ranges,
                                                 const std::stop_token& stop = {}) const = 0;
    /// With `~` written out, if the source can tell.
    virtual QString expanded(const QString& path, const std::stop_token& /*stop*/ = {}) const { return path; }

    /// Tells apart servers on which the same path means different things. Empty where the path says it all.
    virtual QString server() const { return {}; }

    /// Null if none can be had at the moment. Does not block.
    virtual std::unique_ptr<ChangeNotifier> createNotifier() const { return nullptr; }

    /// The state of its connection, if it keeps one. For what calls cost, see traits(). Does not block.
    virtual std::optional<Link> link() const { return std::nullopt; }
    /// Makes the connection if it is down and another attempt is due.
    virtual Result<> connect() const { return {}; }
    /// Makes the next attempt due, because the user has asked for one. Does not block.
    virtual void retryNow() const {}

    /// True too if it needs no connection. Does not block.
    bool isConnected() const;
    Entry examineOne(const QString& path, const std::stop_token& stop = {}) const;
    Result<Listing> listOne(const QString& folder, const std::stop_token& stop = {}) const;
    Result<QByteArray> readOne(const ByteRange& range, const std::stop_token& stop = {}) const;
};

} // namespace stepwatch
