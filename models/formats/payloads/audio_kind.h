#pragma once

#include "models/store/payload_kind.h"

namespace stepwatch {

/// Any number of clips at each step. Each item of the Media is one, for Clip::open.
extern const PayloadKind kAudioKind;

} // namespace stepwatch
