#pragma once

#include "models/console/terminal_style.h"

#include <QPalette>
#include <QTextCharFormat>

namespace stepwatch {

/// Programs choose their colours for a terminal of unknown shade, so text is made lighter or darker as far as
/// it takes to read it on its background.
QTextCharFormat terminalFormat(const TerminalStyle& style, const QPalette& palette);

/// As WCAG defines it: from 1 for equal brightness to 21 for black and white.
double contrastRatio(const QColor& one, const QColor& other);

} // namespace stepwatch
