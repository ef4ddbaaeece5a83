#pragma once

#include "models/store/run_data.h"

namespace stepwatch {

/// For an image that is a file of its own: PayloadRef::file, whole. One above 256 MB is not read.
PayloadReaderId fileImageReader();

} // namespace stepwatch
