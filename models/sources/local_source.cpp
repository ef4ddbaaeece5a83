#include "models/sources/local_source.h"

#include "models/platform/file_names.h"
#include "models/sources/inotify_notifier.h"
#include "models/sources/read_error.h"

#include <QScopeGuard>

#include <algorithm>
#include <cerrno>
#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace stepwatch {
namespace {

Entry examineAt(int folder, const char* name, const QString& shownPath) {
    Entry entry;
    struct stat status{};
    if (fstatat(folder, name, &status, 0) != 0) {
        if (errno != ENOENT && errno != ENOTDIR && errno != ELOOP) {
            entry.error = cannotRead(shownPath, errno);
        }
        return entry;
    }
    entry.kind = S_ISREG(status.st_mode)   ? Entry::Kind::File
                 : S_ISDIR(status.st_mode) ? Entry::Kind::Folder
                                           : Entry::Kind::Other;
    entry.size = status.st_size;
    entry.modifiedNs = status.st_mtim.tv_sec * 1'000'000'000LL + status.st_mtim.tv_nsec;
    entry.identity = {status.st_dev, status.st_ino};
    return entry;
}

Result<Listing> listFolder(const QString& path) {
    DIR* folder = opendir(encodeFileName(path).constData());
    if (folder == nullptr) {
        return failure(cannotRead(path, errno));
    }
    const auto closeFolder = qScopeGuard([folder] { closedir(folder); });
    Listing listing;
    for (;;) {
        errno = 0;
        const dirent* item = readdir(folder);
        if (item == nullptr) {
            break;
        }
        if (item->d_name[0] == '.') {
            continue;
        }
        const QString name = decodeFileName(item->d_name);
        Entry& entry = listing.emplace_back(examineAt(dirfd(folder), item->d_name, path + u'/' + name));
        entry.name = name;
        entry.isLink = item->d_type == DT_LNK;
    }
    if (errno != 0) { // a partial listing would pass for deleted files
        return failure(cannotRead(path, errno));
    }
    std::ranges::sort(listing, {}, &Entry::name);
    return listing;
}

/// A long range may come from an index or a header that lies. A short one is taken as it is, which saves a
/// call and suits /proc, whose files have no size.
qint64 lengthToRead(int file, const ByteRange& range) {
    constexpr qint64 kShortBytes = qint64{4} << 20;
    struct stat status{};
    return range.length > kShortBytes && fstat(file, &status) == 0
               ? std::clamp<qint64>(status.st_size - range.offset, 0, range.length)
               : range.length;
}

Result<QByteArray> readRange(const ByteRange& range) try {
    // Without O_NONBLOCK, a FIFO that took a log's place would block in open() for ever.
    const int file = open(encodeFileName(range.path).constData(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0) {
        return failure(cannotRead(range.path, errno));
    }
    const auto closeFile = qScopeGuard([file] { close(file); });
    const qint64 length = lengthToRead(file, range);
    QByteArray bytes(length, Qt::Uninitialized);
    qint64 filled = 0;
    while (filled < length) {
        const ssize_t count = pread(file, bytes.data() + filled, length - filled, range.offset + filled);
        if (count == 0) {
            break;
        }
        if (count > 0) {
            filled += count;
        } else if (errno != EINTR) {
            return failure(cannotRead(range.path, errno));
        }
    }
    bytes.truncate(filled);
    return bytes;
} catch (const std::bad_alloc&) {
    return failure(cannotRead(range.path, ENOMEM));
}

} // namespace

std::vector<Entry> LocalSource::examine(const QStringList& paths) const {
    std::vector<Entry> entries;
    entries.reserve(paths.size());
    for (const QString& path : paths) {
        entries.push_back(examineAt(AT_FDCWD, encodeFileName(path).constData(), path));
        entries.back().name = path.section(u'/', -1);
    }
    return entries;
}

std::vector<Result<Listing>> LocalSource::list(const QStringList& folders) const {
    std::vector<Result<Listing>> listings;
    std::ranges::transform(folders, std::back_inserter(listings), listFolder);
    return listings;
}

std::vector<Result<QByteArray>> LocalSource::read(std::span<const ByteRange> ranges) const {
    std::vector<Result<QByteArray>> contents;
    std::ranges::transform(ranges, std::back_inserter(contents), readRange);
    return contents;
}

std::unique_ptr<ChangeNotifier> LocalSource::createNotifier() const {
    return createInotifyNotifier();
}

} // namespace stepwatch
