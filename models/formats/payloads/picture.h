#pragma once

#include "models/base/result.h"

#include <QImage>

namespace stepwatch {

/// Takes PNG, JPEG, GIF and BMP, none of which can refer to anything outside itself. Of an animation, the
/// first frame. One with a side over `longestSide` is scaled down.
Result<QImage> decodePicture(const QByteArray& bytes, int longestSide);

} // namespace stepwatch
