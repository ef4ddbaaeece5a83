#include "models/sources/objects/object_source.h"

#include "models/base/paths.h"
#include "models/sources/read_error.h"

using namespace Qt::StringLiterals;

namespace stepwatch::objects {
namespace {

bool isShownName(const QString& name) {
    return !name.isEmpty() && (!name.startsWith(u'.') || name == ".hydra"_L1 || name == ".wandb"_L1);
}

} // namespace

QString prefixOf(const Location& folder) {
    return folder.path().size() > 1 ? folder.path().sliced(1) + u'/' : QString();
}

Rows rowsOf(const Listing& keys, const Location& folder) {
    const QString prefix = prefixOf(folder);
    const QString top = folder.toString();
    Rows rows;
    for (Entry entry : keys) {
        QStringList folders = entry.name.mid(prefix.size()).split(u'/');
        const bool isBelow = entry.name.startsWith(prefix);
        entry.name = folders.takeLast();
        if (!isBelow || !std::ranges::all_of(folders, isShownName)) {
            continue;
        }
        QString path = top;
        for (const QString& name : std::as_const(folders)) {
            path = paths::join(path, name);
            rows.insert_or_assign(path, Entry{.name = name, .kind = Entry::Kind::Folder});
        }
        if (isShownName(entry.name)) {
            rows.try_emplace(paths::join(path, entry.name), entry);
        }
    }
    return rows;
}

SourceTraits ObjectSource::traits() const {
    return {.isCostly = true, .pollInterval = std::chrono::seconds(10)};
}

Entry ObjectSource::examinePath(const Location& place, const std::stop_token& stop) const {
    const QString prefix = prefixOf(place);
    Entry entry{.name = place.name()};
    for (const QString& start : {prefix, prefix.chopped(prefix.isEmpty() ? 0 : 1)}) {
        const Result<Bucket::Keys> keys = m_bucket.list({.prefix = start, .isPeek = true}, stop);
        if (!keys) {
            entry.error = cannotRead(place.toString(), keys.error().message, keys.error().code);
        } else if (start == prefix) {
            entry.kind =
                prefix.isEmpty() || !keys->entries.empty() ? Entry::Kind::Folder : Entry::Kind::Missing;
        } else if (!keys->entries.empty() && keys->entries.front().name == start) {
            entry = keys->entries.front();
            entry.name = place.name();
        }
        if (!entry.isAbsent()) {
            break;
        }
    }
    return entry;
}

Result<Listing> ObjectSource::listFolder(const Location& folder, const std::stop_token& stop) const {
    const Result<Bucket::Keys> keys = m_bucket.list({.prefix = prefixOf(folder), .isOneLevel = true}, stop);
    if (!keys) {
        return failure(cannotRead(folder.toString(), keys.error().message, keys.error().code));
    }
    if (keys->entries.empty() && !prefixOf(folder).isEmpty()) {
        return failure(cannotRead(folder.toString(), std::errc::no_such_file_or_directory));
    }
    Listing listing;
    for (const auto& [path, entry] : rowsOf(keys->entries, folder)) {
        listing.push_back(entry);
    }
    return listing;
}

std::vector<Entry> ObjectSource::examine(const QStringList& paths, const std::stop_token& stop) const {
    std::vector<Entry> entries(paths.size());
    std::ranges::transform(paths, entries.begin(),
                           [&](const QString& path) { return examinePath(Location::parse(path), stop); });
    return entries;
}

std::vector<Result<Listing>> ObjectSource::list(const QStringList& folders,
                                                const std::stop_token& stop) const {
    std::vector<Result<Listing>> listings(folders.size());
    std::ranges::transform(folders, listings.begin(),
                           [&](const QString& folder) { return listFolder(Location::parse(folder), stop); });
    return listings;
}

std::vector<Result<QByteArray>> ObjectSource::read(std::span<const ByteRange> ranges,
                                                   const std::stop_token& stop) const {
    std::vector<Result<QByteArray>> contents = m_bucket.read(ranges, stop);
    for (std::size_t index = 0; index < ranges.size(); ++index) {
        if (!contents[index]) {
            const Error cause = contents[index].error();
            contents[index] = failure(cannotRead(ranges[index].path, cause.message, cause.code));
        }
    }
    return contents;
}

} // namespace stepwatch::objects
