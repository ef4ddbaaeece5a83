#pragma once

#include <QtGlobal>

#include <span>

namespace stepwatch {

struct TerminalColor {
    /// The shades of the sixteen named colours are left to whoever draws them.
    enum class Kind : quint8 { Default, Named, Rgb };

    Kind kind = Kind::Default;
    /// 0 to 15, or 0xRRGGBB.
    quint32 value = 0;

    bool operator==(const TerminalColor&) const = default;
};

/// One number of an escape sequence.
struct TerminalArgument {
    int value = 0;
    /// A colon ties it to the number before.
    bool isTied = false;
};

struct TerminalStyle {
    TerminalColor foreground;
    TerminalColor background;
    bool isBold = false;
    bool isDim = false;
    bool isItalic = false;
    bool isUnderlined = false;
    bool isReversed = false;

    /// Obeys `ESC [ arguments m`. Unknown codes are skipped.
    void apply(std::span<const TerminalArgument> arguments);

    bool operator==(const TerminalStyle&) const = default;
};

} // namespace stepwatch
