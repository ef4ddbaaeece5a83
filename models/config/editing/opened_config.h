#pragma once

#include "models/config/config_kind.h"
#include "models/text/config_file.h"

namespace stepwatch {

struct OpenedConfig {
    /// Null if the file looks like none.
    const ConfigKind* kind = nullptr;
    /// Empty for one that was never saved.
    QString path;
    ConfigFile file;

    static OpenedConfig blank(const ConfigKind& kind) {
        return {&kind, {}, ConfigFile::ofText(kind.blankText)};
    }
};

/// Blocks. With no `kind`, it is detected. Broken syntax opens, so that it can be mended, but a file over the
/// limits does not.
Result<OpenedConfig> openConfig(const QString& path, const ConfigKind* kind = nullptr);
/// The same for a config that must parse.
Result<Json> loadConfigValue(const QString& path, const ConfigKind& kind);
/// Blocks. A file that is there is edited rather than replaced, so its comments and layout stay. A broken
/// one is refused.
Result<> saveConfigValue(const Json& value, const QString& path, const ConfigKind& kind);

} // namespace stepwatch
