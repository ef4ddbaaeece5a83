#include "models/formats/sqlite/pages_vfs.h"

#include "models/formats/sqlite/database_pages.h"

#include <QtEndian>

#include <algorithm>
#include <sqlite3.h>

namespace stepwatch {
namespace {

constexpr const char* kVfsName = "stepwatch-pages";
/// SQLite is told of this many pages, since the file may grow while it is read. Those that do not exist read
/// as zeros, which it finds to be corrupt.
constexpr quint32 kStatedPages = 1U << 29U;

/// Hands the pages from connectTo() to openPages(), which SQLite calls on the same thread.
thread_local DatabasePages* pagesBeingOpened = nullptr;

struct PagesFile {
    sqlite3_file base;
    DatabasePages* pages;
};

DatabasePages& pagesOf(sqlite3_file* file) {
    return *reinterpret_cast<PagesFile*>(file)->pages;
}

/// The pages hold what was in the `-wal` file already, so SQLite must not look for one.
QByteArray withPlainHeader(QByteArrayView firstPage) {
    QByteArray page = firstPage.toByteArray();
    if (page.size() >= 32) {
        page[18] = page[19] = 1;
        qToBigEndian(kStatedPages, page.data() + 28);
    }
    return page;
}

int readPages(sqlite3_file* file, void* buffer, int length, sqlite3_int64 offset) {
    DatabasePages& pages = pagesOf(file);
    const auto number = static_cast<quint32>(offset / pages.pageSize() + 1);
    const QByteArray first = number == 1 ? withPlainHeader(pages.page(1)) : QByteArray();
    const QByteArrayView page = number == 1 ? QByteArrayView(first) : pages.page(number);
    const QByteArrayView rest = page.sliced(std::min<qint64>(offset % pages.pageSize(), page.size()));
    char* const start = static_cast<char*>(buffer);
    std::fill(std::copy_n(rest.data(), std::min<qint64>(length, rest.size()), start), start + length, 0);
    return pages.hasFailed() ? SQLITE_IOERR_READ : SQLITE_OK;
}

const sqlite3_io_methods& pagesMethods() {
    static const sqlite3_io_methods kMethods{
        .iVersion = 1,
        .xClose = [](sqlite3_file*) { return SQLITE_OK; },
        .xRead = readPages,
        .xWrite = [](sqlite3_file*, const void*, int, sqlite3_int64) { return SQLITE_READONLY; },
        .xTruncate = [](sqlite3_file*, sqlite3_int64) { return SQLITE_READONLY; },
        .xSync = [](sqlite3_file*, int) { return SQLITE_OK; },
        .xFileSize =
            [](sqlite3_file* file, sqlite3_int64* size) {
                *size = kStatedPages * pagesOf(file).pageSize();
                return SQLITE_OK;
            },
        .xLock = [](sqlite3_file*, int) { return SQLITE_OK; },
        .xUnlock = [](sqlite3_file*, int) { return SQLITE_OK; },
        .xCheckReservedLock =
            [](sqlite3_file*, int* isReserved) {
                *isReserved = 0;
                return SQLITE_OK;
            },
        .xFileControl = [](sqlite3_file*, int, void*) { return SQLITE_NOTFOUND; },
        .xSectorSize = [](sqlite3_file*) { return 512; },
        .xDeviceCharacteristics = [](sqlite3_file*) { return SQLITE_IOCAP_IMMUTABLE; }};
    return kMethods;
}

int openPages(sqlite3_vfs* /*vfs*/, const char* /*name*/, sqlite3_file* file, int flags, int* grantedFlags) {
    const bool isDatabase = pagesBeingOpened != nullptr && (flags & SQLITE_OPEN_MAIN_DB) != 0;
    *reinterpret_cast<PagesFile*>(file) = {{isDatabase ? &pagesMethods() : nullptr}, pagesBeingOpened};
    if (grantedFlags != nullptr) {
        *grantedFlags = SQLITE_OPEN_READONLY;
    }
    return isDatabase ? SQLITE_OK : SQLITE_CANTOPEN;
}

int registerPagesVfs() {
    // The system's own supplies the clock and the random numbers.
    static sqlite3_vfs vfs = *sqlite3_vfs_find(nullptr);
    vfs.zName = kVfsName;
    vfs.szOsFile = sizeof(PagesFile);
    vfs.xOpen = openPages;
    vfs.xDelete = [](sqlite3_vfs*, const char*, int) { return SQLITE_READONLY; };
    vfs.xAccess = [](sqlite3_vfs*, const char*, int, int* exists) {
        *exists = 0;
        return SQLITE_OK;
    };
    vfs.xFullPathname = [](sqlite3_vfs*, const char* name, int size, char* full) {
        qstrncpy(full, name, size);
        return SQLITE_OK;
    };
    return sqlite3_vfs_register(&vfs, 0);
}

} // namespace

SqliteHandle connectTo(DatabasePages& pages) {
    [[maybe_unused]] static const int kRegistered = registerPagesVfs();
    sqlite3* handle = nullptr;
    pagesBeingOpened = &pages;
    // After a failure the handle holds the error, and every statement fails.
    sqlite3_open_v2("pages", &handle, SQLITE_OPEN_READONLY | SQLITE_OPEN_NOMUTEX, kVfsName);
    pagesBeingOpened = nullptr;
    return {handle, sqlite3_close};
}

} // namespace stepwatch
