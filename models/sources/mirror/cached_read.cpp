#include "models/sources/mirror/cached_read.h"

#include "models/base/location.h"
#include "models/base/tr.h"
#include "models/sources/content_tag.h"

#include <map>

namespace stepwatch {
namespace {

using Use = ByteRange::Use;
using Stamp = ByteCache::Stamp;

constexpr qint64 kOverlapBytes = 64;
constexpr qint64 kReadAheadBytes = qint64{2} << 20;
/// A file up to this size is fetched again when it changes without growing, as one does that is edited.
constexpr qint64 kSmallFileBytes = qint64{1} << 20;

/// So is one up to this size when it grows, as a config does that gets a line and another value.
constexpr qint64 kTinyFileBytes = 4096;
/// Of a larger one, the start is compared as well as the end.
constexpr qint64 kCheckedStartBytes = 256;
/// An object up to this size is proved to have only grown, by its checksum.
constexpr qint64 kMostProvedBytes = qint64{8} << 20;

/// As far as the listing tells. The bytes that overlap have the last word on the others.
bool isWrittenAnew(const Entry& entry, const Stamp& old) {
    const Stamp now = Stamp::of(entry);
    if (entry.contentTag != 0) {
        return now.inode != old.inode && now.size <= old.size;
    }
    return now != old && now.size <= kSmallFileBytes && (now.size <= old.size || now.inode != old.inode);
}

class CachedRead {
public:
    CachedRead(std::span<const ByteRange> ranges, std::span<const Entry> entries, ByteCache& cache,
               const Source* origin)
        : m_cache(cache), m_origin(origin) {
        for (std::size_t i = 0; i < ranges.size(); ++i) {
            plan(ranges[i], entries[i]);
        }
        for (const auto& [path, file] : m_files) {
            planCheck(path, file);
        }
    }

    /// Returns the files that turned out to have been written anew.
    QSet<QString> fetch(const std::stop_token& stop) {
        if (m_origin == nullptr || m_fetches.empty()) {
            return {};
        }
        m_fetched = m_origin->read(m_fetches, stop);
        std::vector<ByteCache::Fetched> fetched;
        for (std::size_t i = 0; i < m_fetches.size(); ++i) {
            if (m_fetched[i]) {
                fetched.push_back({m_fetches[i], *m_fetched[i], m_files.at(m_fetches[i].path).stamp});
            }
        }
        QSet<QString> refuted = m_cache.store(fetched);
        for (const auto& [path, file] : m_files) {
            const bool wasStored =
                file.isProvable && m_cache.known(path).value_or(ByteCache::Known()).stamp == file.stamp;
            if (wasStored && !holdsAllOf(path, file.stamp)) {
                m_cache.drop(path);
                refuted.insert(path);
            }
        }
        return refuted;
    }

    Result<QByteArray> answer(std::size_t index) const {
        const auto& [range, kept, fetch] = m_wants[index];
        if (!fetch) {
            return kept;
        }
        if (m_origin != nullptr && m_fetched[*fetch]) {
            const qint64 start = m_fetches[*fetch].offset;
            const QByteArray front = kept.left(std::max<qint64>(start - range.offset, 0));
            return front + m_fetched[*fetch]->mid(std::max<qint64>(range.offset - start, 0),
                                                  range.length - front.size());
        }
        if (m_origin != nullptr && m_fetched[*fetch].error().code != Error::Code::Unreachable) {
            return m_fetched[*fetch];
        }
        // Fewer bytes than a reader looks at again would pass for a file that was cut.
        if (kept.size() == range.length || (range.use == Use::Stream && kept.size() >= kOverlapBytes)) {
            return kept;
        }
        return failure(
            Tr::tr("Some data has not been fetched from %1 yet.").arg(Location::parse(range.path).host()),
            Error::Code::Unreachable);
    }

private:
    struct Want {
        ByteRange range;
        QByteArray kept;
        std::optional<std::size_t> fetch;
    };

    struct File {
        Stamp stamp;
        std::optional<ByteCache::Known> known;
        std::vector<std::size_t> fetches;
        /// It has grown, and the tag of what is kept was that of its bytes.
        bool isProvable = false;
    };

    bool holdsAllOf(const QString& path, const Stamp& stamp) const {
        return static_cast<qint64>(contentTagOfBytes(m_cache.read({path, 0, stamp.size}))) == stamp.inode;
    }

    File& fileOf(const QString& path, const Entry& entry) {
        const auto [place, isNew] = m_files.try_emplace(path, File{Stamp::of(entry)});
        File& file = place->second;
        if (!isNew) {
            return file;
        }
        file.known = m_cache.known(path);
        if (m_origin == nullptr || !file.known) {
            return file;
        }
        const Stamp& old = file.known->stamp;
        const bool hasGrown = entry.size > old.size;
        file.isProvable =
            hasGrown && entry.contentTag != 0 && entry.size <= kMostProvedBytes && holdsAllOf(path, old);
        if (isWrittenAnew(entry, old) || (hasGrown && !file.isProvable && entry.size <= kTinyFileBytes)) {
            m_cache.drop(path);
            file.known.reset();
        }
        return file;
    }

    void plan(ByteRange range, const Entry& entry) {
        File& file = fileOf(range.path, entry);
        const ByteRange asked = range;
        range.length = std::clamp<qint64>(entry.size - range.offset, 0, range.length);
        Want& want = m_wants.emplace_back(Want{range, file.known ? m_cache.read(range) : QByteArray()});
        if (range.use == Use::Recheck && m_origin != nullptr) {
            want.range = asked;
            want.fetch = addFetch(asked, file);
        } else if (want.kept.size() < range.length) {
            const qint64 start =
                std::max<qint64>(range.offset + want.kept.size() - (file.known ? kOverlapBytes : 0), 0);
            const qint64 ahead = range.use == Use::Stream && range.offset > 0 ? kReadAheadBytes : 0;
            want.fetch = addFetch(
                {range.path, start, std::min(range.offset + range.length + ahead, entry.size) - start}, file);
        }
    }

    /// A file that has grown can wait for its check until its new bytes are wanted, unless a proof is to be
    /// had.
    void planCheck(const QString& path, const File& file) {
        if (!file.known || file.known->stamp == file.stamp) {
            return;
        }
        const bool hasGrown = file.stamp.size > file.known->stamp.size;
        if (hasGrown && file.fetches.empty() && !file.isProvable) {
            return;
        }
        const qint64 end = file.known->end;
        const qint64 start = std::max<qint64>(end - kOverlapBytes, 0);
        include({path, start, (file.isProvable ? file.stamp.size : end) - start}, file);
        if (hasGrown && !file.isProvable) {
            include({path, 0, std::min(end, kCheckedStartBytes)}, file);
        }
    }

    /// Unless it is being fetched already.
    void include(const ByteRange& range, const File& file) {
        if (std::ranges::none_of(file.fetches, [&](std::size_t index) {
                return m_fetches[index].offset <= range.offset &&
                       m_fetches[index].offset + m_fetches[index].length >= range.offset + range.length;
            })) {
            m_fetches.push_back(range);
        }
    }

    std::size_t addFetch(const ByteRange& range, File& file) {
        m_fetches.push_back(range);
        return file.fetches.emplace_back(m_fetches.size() - 1);
    }

    ByteCache& m_cache;
    const Source* m_origin;
    std::map<QString, File> m_files;
    std::vector<Want> m_wants;
    std::vector<ByteRange> m_fetches;
    std::vector<Result<QByteArray>> m_fetched;
};

} // namespace

std::vector<Result<QByteArray>> readThroughCache(std::span<const ByteRange> ranges,
                                                 std::span<const Entry> entries, ByteCache& cache,
                                                 const Source* origin, const std::stop_token& stop) {
    std::optional<CachedRead> read(std::in_place, ranges, entries, cache, origin);
    if (!read->fetch(stop).isEmpty()) { // the cache has dropped what was stale
        read.emplace(ranges, entries, cache, origin);
        read->fetch(stop);
    }
    std::vector<Result<QByteArray>> answers;
    answers.reserve(ranges.size());
    for (std::size_t index = 0; index < ranges.size(); ++index) {
        answers.push_back(read->answer(index));
    }
    return answers;
}

} // namespace stepwatch
