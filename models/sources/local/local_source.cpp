#include "models/sources/local/local_source.h"

#include "models/base/paths.h"
#include "models/platform/disk.h"
#include "models/platform/folder_watcher.h"
#include "models/sources/read_error.h"
#include "models/sources/schemes.h"

#include <algorithm>

namespace stepwatch {
namespace {

class LocalNotifier : public ChangeNotifier {
public:
    bool isValid() const { return m_watcher.isValid(); }

    void watch(const QString& folder) override { m_watcher.watch(folder); }
    void unwatch(const QString& folder) override { m_watcher.unwatch(folder); }
    QSet<QString> wait(std::chrono::milliseconds timeout, const std::stop_token& stop) override {
        return m_watcher.wait(timeout, stop);
    }

private:
    FolderWatcher m_watcher;
};

Entry entryOf(const disk::Item& item, const QString& path) {
    Entry entry{.name = item.name, .isLink = item.isLink};
    if (const auto& status = item.status) {
        entry.kind = status->isFile     ? Entry::Kind::File
                     : status->isFolder ? Entry::Kind::Folder
                                        : Entry::Kind::Other;
        entry.size = status->size;
        entry.modifiedNs = status->modifiedNs;
        entry.identity = {status->device, status->inode};
        entry.changedNs = status->changedNs;
    } else if (Error error = cannotRead(path, status.error()); error.code != Error::Code::NotFound) {
        entry.error = std::move(error);
    }
    return entry;
}

Result<Listing> listFolder(const QString& folder, const std::stop_token& stop) {
    const auto items = disk::itemsIn(folder, stop);
    if (!items) {
        return failure(cannotRead(folder, items.error()));
    }
    Listing listing;
    listing.reserve(items->size());
    for (const disk::Item& item : *items) {
        listing.push_back(entryOf(item, paths::join(folder, item.name)));
    }
    std::ranges::sort(listing, {}, &Entry::name);
    return listing;
}

std::shared_ptr<const Source> createLocalSource(const Location& /*location*/) {
    return std::make_shared<LocalSource>();
}

const SchemeRegistration kFileScheme({.name = Location::kFileScheme.toString(), .create = createLocalSource});

} // namespace

std::vector<Entry> LocalSource::examine(const QStringList& paths, const std::stop_token& stop) const {
    std::vector<Entry> entries;
    entries.reserve(paths.size());
    for (const QString& path : paths) {
        const disk::Outcome<disk::Status> status =
            stop.stop_requested() ? tl::unexpected(std::errc::operation_canceled) : disk::statusOf(path);
        entries.push_back(entryOf({.name = paths::name(path), .status = status}, path));
    }
    return entries;
}

std::vector<Result<Listing>> LocalSource::list(const QStringList& folders,
                                               const std::stop_token& stop) const {
    std::vector<Result<Listing>> listings;
    listings.reserve(folders.size());
    for (const QString& folder : folders) {
        listings.push_back(listFolder(folder, stop));
    }
    return listings;
}

std::vector<Result<QByteArray>> LocalSource::read(std::span<const ByteRange> ranges,
                                                  const std::stop_token& stop) const {
    std::vector<Result<QByteArray>> contents;
    contents.reserve(ranges.size());
    for (const ByteRange& range : ranges) {
        contents.push_back(
            disk::read(range.path, range.offset, range.length, stop).map_error([&range](std::errc cause) {
                return cannotRead(range.path, cause);
            }));
    }
    return contents;
}

std::unique_ptr<ChangeNotifier> LocalSource::createNotifier() const {
    auto notifier = std::make_unique<LocalNotifier>();
    return notifier->isValid() ? std::move(notifier) : nullptr;
}

} // namespace stepwatch
