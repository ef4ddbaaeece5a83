#include "models/platform/disk.h"

#include "models/platform/file_names.h"

#include <QFile>
#include <QScopeGuard>

#include <algorithm>
#include <cerrno>
#include <dirent.h>
#include <fcntl.h>
#include <glob.h>
#include <span>
#include <string_view>
#include <sys/stat.h>
#include <unistd.h>

namespace stepwatch::disk {
namespace {

/// A read of more than this is made in pieces, between which it can be stopped.
constexpr qint64 kPieceBytes = qint64{4} << 20;

tl::unexpected<std::errc> lastError() {
    return tl::unexpected(static_cast<std::errc>(errno));
}

Outcome<Status> statusAt(int folder, const char* name) {
    struct stat status{};
    if (fstatat(folder, name, &status, 0) != 0) {
        return lastError();
    }
    return Status{.isFile = S_ISREG(status.st_mode),
                  .isFolder = S_ISDIR(status.st_mode),
                  .size = status.st_size,
                  .modifiedNs = status.st_mtim.tv_sec * 1'000'000'000LL + status.st_mtim.tv_nsec,
                  .device = status.st_dev,
                  .inode = status.st_ino,
                  .changedNs = status.st_ctim.tv_sec * 1'000'000'000LL + status.st_ctim.tv_nsec};
}

/// A long range may come from a damaged index or header. A short one is taken as it is, which saves a call
/// and suits /proc, whose files have no size.
qint64 lengthToRead(int file, qint64 offset, qint64 length) {
    struct stat status{};
    return length > kPieceBytes && fstat(file, &status) == 0
               ? std::clamp<qint64>(status.st_size - offset, 0, length)
               : length;
}

} // namespace

Outcome<Status> statusOf(const QString& path) {
    return statusAt(AT_FDCWD, encodeFileName(path).constData());
}

Outcome<std::vector<Item>> itemsIn(const QString& folder, const std::stop_token& stop) {
    DIR* stream = opendir(encodeFileName(folder).constData());
    if (stream == nullptr) {
        return lastError();
    }
    const auto closeStream = qScopeGuard([stream] { closedir(stream); });
    std::vector<Item> items;
    while (!stop.stop_requested()) {
        errno = 0;
        const dirent* item = readdir(stream);
        if (item == nullptr && errno != 0) { // a partial listing would pass for deleted files
            return lastError();
        }
        if (item == nullptr) {
            return items;
        }
        if (const std::string_view name(item->d_name);
            !name.starts_with('.') || name == ".hydra" || name == ".wandb") {
            items.push_back({decodeFileName(item->d_name), item->d_type == DT_LNK,
                             statusAt(dirfd(stream), item->d_name)});
        }
    }
    return tl::unexpected(std::errc::operation_canceled);
}

Outcome<QByteArray> read(const QString& path, qint64 offset, qint64 length, const std::stop_token& stop) try {
    // Without O_NONBLOCK, a FIFO that took a log's place would block in open() for ever.
    const int file = open(encodeFileName(path).constData(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0) {
        return lastError();
    }
    const auto closeFile = qScopeGuard([file] { close(file); });
    QByteArray bytes(lengthToRead(file, offset, length), Qt::Uninitialized);
    qint64 filled = 0;
    while (filled < bytes.size()) {
        if (stop.stop_requested()) {
            return tl::unexpected(std::errc::operation_canceled);
        }
        const ssize_t count =
            pread(file, bytes.data() + filled, std::min(bytes.size() - filled, kPieceBytes), offset + filled);
        if (count == 0) {
            break;
        }
        if (count > 0) {
            filled += count;
        } else if (errno != EINTR) {
            return lastError();
        }
    }
    bytes.truncate(filled);
    return bytes;
} catch (const std::bad_alloc&) {
    return tl::unexpected(std::errc::not_enough_memory);
}

QStringList pathsMatching(const QString& pattern) {
    glob_t found{};
    const auto release = qScopeGuard([&found] { globfree(&found); });
    glob(QFile::encodeName(pattern).constData(), GLOB_TILDE, nullptr, &found);
    QStringList paths;
    std::ranges::transform(std::span(found.gl_pathv, found.gl_pathc), std::back_inserter(paths),
                           [](const char* path) { return QFile::decodeName(path); });
    return paths;
}

} // namespace stepwatch::disk
