#pragma once

#include "models/config/config_kind.h"

namespace stepwatch {

const ConfigKind& hookKind();
/// For a run that records tensors and says nothing of which. It stays small for a model of any size.
Json usualRecording();

} // namespace stepwatch
