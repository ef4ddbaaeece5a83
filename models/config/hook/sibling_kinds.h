#pragma once

#include "models/config/config_kind.h"
#include "models/config/field.h"

/// The small files that smdebug reads beside its hook config.
namespace stepwatch {

namespace sibling_fields {
extern const Field kTensorBoardPath;
extern const Field kCheckpointPath;
extern const Field kCurrentHost;
} // namespace sibling_fields

const ConfigKind& tensorBoardKind();
const ConfigKind& checkpointKind();
/// A run cannot hold one, since smdebug reads it from one fixed path.
const ConfigKind& resourceKind();

} // namespace stepwatch
