#pragma once

#include "models/store/payload_kind.h"

namespace stepwatch {

/// Videos such as MP4 files, each an item of the Media. An animated GIF is an image.
extern const PayloadKind kVideoKind;

} // namespace stepwatch
