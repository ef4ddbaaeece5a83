#include "models/platform/shared_file.h"

#include "models/platform/file_names.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

namespace stepwatch {

SharedFile::SharedFile(const QString& path, Opening opening)
    : m_descriptor(
          open(encodeFileName(path).constData(),
               O_RDWR | O_APPEND | O_CLOEXEC | O_NONBLOCK | (opening == Opening::New ? O_CREAT | O_EXCL : 0),
               S_IRUSR | S_IWUSR)) {
    // A mapping keeps the lock after the descriptor is closed.
    if (isOpen() && flock(m_descriptor, LOCK_SH | LOCK_NB) != 0) {
        close(std::exchange(m_descriptor, -1));
    }
}

SharedFile::~SharedFile() {
    if (isOpen()) {
        close(m_descriptor);
    }
}

std::optional<qint64> SharedFile::append(QByteArrayView bytes) const {
    // To pass `ulimit -f` would end the program with a signal.
    rlimit limit{};
    if (getrlimit(RLIMIT_FSIZE, &limit) != 0 ||
        std::cmp_greater(lseek(m_descriptor, 0, SEEK_END) + bytes.size(), limit.rlim_cur) ||
        write(m_descriptor, bytes.data(), bytes.size()) != bytes.size()) {
        return std::nullopt;
    }
    return lseek(m_descriptor, 0, SEEK_CUR) - bytes.size();
}

bool SharedFile::read(qint64 offset, std::span<char> bytes) const {
    return pread(m_descriptor, bytes.data(), bytes.size(), offset) == std::ssize(bytes);
}

std::shared_ptr<const std::byte> SharedFile::map(qint64 length) const {
    void* start = mmap(nullptr, length, PROT_READ, MAP_SHARED, m_descriptor, 0);
    if (start == MAP_FAILED) {
        return nullptr;
    }
    return {static_cast<const std::byte*>(start),
            [start, length](const std::byte*) { munmap(start, length); }};
}

bool SharedFile::removeUnlessInUse(const QString& path) {
    const SharedFile file(path, Opening::Existing);
    return file.isOpen() && flock(file.m_descriptor, LOCK_EX | LOCK_NB) == 0 &&
           unlink(encodeFileName(path).constData()) == 0;
}

} // namespace stepwatch
