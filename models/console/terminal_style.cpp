#include "models/console/terminal_style.h"

#include <algorithm>
#include <optional>

namespace stepwatch {
namespace {

using Arguments = std::span<const TerminalArgument>;

constexpr int kTrueColor = 2;
constexpr int kIndexedColor = 5;

TerminalColor named(int index) {
    return {TerminalColor::Kind::Named, static_cast<quint32>(index)};
}

TerminalColor rgb(int red, int green, int blue) {
    const auto channel = [](int level) { return static_cast<quint32>(std::min(level, 255)); };
    return {TerminalColor::Kind::Rgb, channel(red) << 16 | channel(green) << 8 | channel(blue)};
}

/// xterm's table: the named colours, a cube with six levels a side, and 24 greys.
TerminalColor indexed(int index) {
    if (index < 16) {
        return named(index);
    }
    if (index >= 232) {
        const int grey = 8 + 10 * (index - 232);
        return rgb(grey, grey, grey);
    }
    const auto level = [index](int divisor) {
        const int step = (index - 16) / divisor % 6;
        return step == 0 ? 0 : 55 + 40 * step;
    };
    return rgb(level(36), level(6), level(1));
}

std::optional<TerminalColor> extendedColor(Arguments details) {
    if (details.size() >= 2 && details[0].value == kIndexedColor) {
        return indexed(details[1].value);
    }
    if (details.size() >= 4 && details[0].value == kTrueColor) {
        const Arguments levels = details.subspan(details.size() > 4 ? 2 : 1); // after a colour space, if any
        return rgb(levels[0].value, levels[1].value, levels[2].value);
    }
    return std::nullopt;
}

/// The start of `rest` that belongs to the code before it.
Arguments detailsOf(int code, Arguments rest) {
    const Arguments tied(rest.begin(), std::ranges::find(rest, false, &TerminalArgument::isTied));
    if (!tied.empty() || rest.empty() || (code != 38 && code != 48 && code != 58)) {
        return tied;
    }
    return rest.first(std::min<std::size_t>(rest[0].value == kTrueColor ? 4 : 2, rest.size()));
}

} // namespace

void TerminalStyle::apply(Arguments arguments) {
    while (!arguments.empty()) {
        const int code = arguments.front().value;
        const Arguments details = detailsOf(code, arguments.subspan(1));
        arguments = arguments.subspan(1 + details.size());
        if (code == 0) {
            *this = {};
        } else if (code == 1) {
            isBold = true;
        } else if (code == 2) {
            isDim = true;
        } else if (code == 22) {
            isBold = isDim = false;
        } else if (code == 3 || code == 23) {
            isItalic = code == 3;
        } else if (code == 4 || code == 24) {
            isUnderlined = code == 4 && (details.empty() || details[0].value != 0);
        } else if (code == 7 || code == 27) {
            isReversed = code == 7;
        } else if (code >= 30 && code <= 49) {
            TerminalColor& color = code < 40 ? foreground : background;
            const int digit = code % 10;
            color = digit < 8    ? named(digit)
                    : digit == 8 ? extendedColor(details).value_or(color)
                                 : TerminalColor();
        } else if (code >= 90 && code <= 107 && code % 10 < 8) {
            (code < 100 ? foreground : background) = named(8 + code % 10);
        }
    }
}

} // namespace stepwatch
