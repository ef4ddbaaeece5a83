#pragma once

#include "models/base/result.h"
#include "models/workspace/workspace.h"

namespace stepwatch {

inline constexpr QLatin1StringView kWorkspaceSuffix(".stepwatch");

/// These block, and their errors name the file. Paths under the file's own folder are stored relative to it,
/// so that it can travel with the logs.
Result<Workspace> loadWorkspace(const QString& path);
Result<> saveWorkspace(const Workspace& workspace, const QString& path);

/// The file that all windows keep their workspace in. Calls block, and one thread at a time makes them.
class SharedWorkspace {
public:
    explicit SharedWorkspace(QString path) : m_path(std::move(path)) {}

    /// Empty if there is no file yet. A damaged one is moved aside, which the error says.
    Result<Workspace> load();
    /// Keeps what other windows have added. A file that cannot be read, such as a newer release's, is left as
    /// it is.
    Result<> save(const Workspace& workspace);

private:
    const QString m_path;
    /// What this window last loaded or saved.
    Workspace m_base;
};

} // namespace stepwatch
