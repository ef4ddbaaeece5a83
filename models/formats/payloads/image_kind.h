#pragma once

#include "models/store/payload_kind.h"

namespace stepwatch {

/// Any number of images at each step. Each item of the Media is one, for decodePicture.
extern const PayloadKind kImageKind;

} // namespace stepwatch
