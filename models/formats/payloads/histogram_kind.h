#pragma once

#include "models/store/payload_kind.h"

namespace stepwatch {

/// The distribution of a tensor's elements, without the elements.
extern const PayloadKind kHistogramKind;

} // namespace stepwatch
