#pragma once

#include "models/store/payload_kind.h"

namespace stepwatch {

/// A tensor with all its elements.
extern const PayloadKind kTensorKind;

} // namespace stepwatch
