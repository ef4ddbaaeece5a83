#pragma once

#include <QIcon>

namespace stepwatch {

/// Those from Close on are outlines.
enum class Glyph {
    Pin,
    Pinned,
    Enlarge,
    Shrink,
    Menu,
    Dot,
    Play,
    Pause,
    Healthy,
    Warning,
    Error,
    Information,
    Question,
    Close,
    Add,
    Folder,
    File,
    Host,
    Settings,
    Again,
    Copy,
    Stop,
    Search
};

/// Drawn in one colour, at whatever size and scaling it is shown. Without a colour it follows the theme.
QIcon glyphIcon(Glyph glyph, const QColor& color = {});

} // namespace stepwatch
