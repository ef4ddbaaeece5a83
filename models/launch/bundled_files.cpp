#include "models/launch/bundled_files.h"

#include "models/text/stored_file.h"

#include <QDirIterator>

namespace stepwatch {
namespace {

std::optional<QByteArray> contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? std::optional(file.readAll()) : std::nullopt;
}

} // namespace

Result<> unpackBundled(const QString& resourceFolder, const QString& destination) {
    for (QDirIterator files(resourceFolder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString resource = files.next();
        const QString path = destination + resource.sliced(resourceFolder.size());
        const QByteArray bytes = contentOf(resource).value_or(QByteArray());
        if (contentOf(path) == bytes) {
            continue;
        }
        if (Result<> written = writeFile(path, bytes); !written) {
            return written;
        }
    }
    return {};
}

} // namespace stepwatch
