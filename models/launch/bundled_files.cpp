#include "models/launch/bundled_files.h"

#include "models/config/config_file.h"

#include <QCoreApplication>
#include <QDirIterator>

namespace stepwatch {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(BundledFiles)
};

std::optional<QByteArray> contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? std::optional(file.readAll()) : std::nullopt;
}

} // namespace

Result<> writeFile(const QString& path, const QByteArray& bytes) {
    if (const QString folder = QFileInfo(path).path(); !QDir().mkpath(folder)) {
        return failure(Text::tr("Cannot create %1: %2").arg(folder, qt_error_string()));
    }
    return writeConfigFile(bytes, path);
}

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
