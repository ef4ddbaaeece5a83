#pragma once

#include <QSet>
#include <QString>

#include <chrono>
#include <stop_token>

namespace stepwatch {

/// Tells early which folders changed. It may miss anything, so polling always stands behind it. One thread
/// uses it.
class ChangeNotifier {
public:
    ChangeNotifier() = default;
    virtual ~ChangeNotifier() = default;
    Q_DISABLE_COPY_MOVE(ChangeNotifier)

    /// Covers the folder's entries and their contents, but not its subfolders'.
    virtual void watch(const QString& folder) = 0;
    virtual void unwatch(const QString& folder) = 0;
    /// Returns early once `stop` is triggered.
    virtual QSet<QString> wait(std::chrono::milliseconds timeout, const std::stop_token& stop) = 0;
};

} // namespace stepwatch
