#pragma once

#include <QString>

namespace stepwatch {

/// Sends what goes to qInfo and qWarning, from us or from Qt, to a rotating file for as long as it lives.
/// Writing happens on a background thread. A file that cannot be opened only turns logging off.
class FileLogging {
public:
    explicit FileLogging(const QString& path);
    ~FileLogging();
    Q_DISABLE_COPY_MOVE(FileLogging)
};

} // namespace stepwatch
