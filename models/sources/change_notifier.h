#pragma once

#include <QSet>
#include <QString>

#include <chrono>

namespace stepwatch {

/// Tells early which folders changed. It may miss anything, so polling always stands behind it. One thread
/// uses it; only `interrupt` may be called from another.
class ChangeNotifier {
public:
    ChangeNotifier() = default;
    virtual ~ChangeNotifier() = default;
    Q_DISABLE_COPY_MOVE(ChangeNotifier)

    /// Covers the folder's entries and their contents, but not its subfolders'.
    virtual void watch(const QString& folder) = 0;
    virtual void unwatch(const QString& folder) = 0;
    virtual QSet<QString> wait(std::chrono::milliseconds timeout) = 0;
    /// Ends the current wait, and makes later ones return at once.
    virtual void interrupt() = 0;
};

} // namespace stepwatch
