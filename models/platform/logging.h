#pragma once

#include <QString>

namespace stepwatch {

/// Sends spdlog's default logger and Qt's own messages to a rotating file for as long as it lives. Writing
/// happens on a background thread. A file that cannot be opened only turns logging off.
class FileLogging {
public:
    explicit FileLogging(const QString& path);
    ~FileLogging();
    Q_DISABLE_COPY_MOVE(FileLogging)
};

} // namespace stepwatch
