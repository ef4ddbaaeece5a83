#include "models/platform/file_mode.h"

#include "models/platform/file_names.h"

#include <cerrno>
#include <sys/stat.h>

using namespace Qt::StringLiterals;

namespace stepwatch {

Result<FileMode> readFileMode(const QString& path) {
    const QByteArray name = encodeFileName(path);
    struct stat status{};
    if (lstat(name.constData(), &status) != 0) {
        const int error = errno;
        return failure(u"%1: %2"_s.arg(path, qt_error_string(error)),
                       error == ENOENT || error == ENOTDIR ? Error::Code::NotFound : Error::Code::Other);
    }
    return FileMode{S_ISDIR(status.st_mode), status.st_mode & ACCESSPERMS};
}

} // namespace stepwatch
