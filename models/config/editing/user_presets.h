#pragma once

#include "models/base/result.h"
#include "models/config/config_kind.h"

/// The configs that the user has saved under a name, a file each. These block.
namespace stepwatch::user_presets {

/// By title. Each replaces the whole config. Files that cannot be read are left out.
std::vector<Preset> load(const ConfigKind& kind);
/// Replaces one of the same title, unless a newer Stepwatch wrote that.
Result<> save(const ConfigKind& kind, const QString& title, const Json& config);
Result<> remove(const ConfigKind& kind, const QString& title);

} // namespace stepwatch::user_presets
