#pragma once

#include <QIcon>

namespace stepwatch {

enum class Glyph { Pin, Pinned, Enlarge, Shrink, Menu, Dot, Play, Pause, Healthy, Warning, Error };

/// Drawn in one colour, so that it suits either theme.
QIcon glyphIcon(Glyph glyph, const QColor& color);

} // namespace stepwatch
