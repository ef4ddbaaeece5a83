#pragma once

#include "models/base/result.h"

#include <QImage>

namespace stepwatch {

/// Scaled down if a side is longer.
QImage fittedInto(const QImage& image, int longestSide);

/// Takes PNG, JPEG, GIF and BMP, none of which can refer to anything outside itself. Of an animation, the
/// first frame.
Result<QImage> decodePicture(const QByteArray& bytes, int longestSide);

} // namespace stepwatch
