#include "models/workspace/own_file.h"

#include "models/base/paths.h"
#include "models/base/tr.h"

#include <QDateTime>
#include <QDir>

using namespace Qt::StringLiterals;

namespace stepwatch {

WriteLock::WriteLock(const QString& path) : m_file(path + u".lock"_s) {
    constexpr int kLongestWaitMs = 500;
    QDir().mkpath(paths::parent(path));
    m_file.tryLock(kLongestWaitMs);
}

Error moveAside(const QString& path, const Error& cause) {
    const QString aside = path + QDateTime::currentDateTime().toString(u".yyyyMMdd-hhmmss");
    // One that cannot even be opened may be whole.
    return QFile(path).open(QIODevice::ReadOnly) && QFile::rename(path, aside)
               ? cause.reworded(cause.message + u' ' + Tr::tr("It is kept as %1.").arg(aside))
               : cause;
}

} // namespace stepwatch
