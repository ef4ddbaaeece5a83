#include "widgets/console/terminal_format.h"

#include "widgets/common/theme.h"

#include <array>
#include <cmath>

namespace stepwatch {
namespace {

constexpr double kLeastContrast = 4.5;
constexpr double kLeastDimContrast = 3.0;

QColor colorOf(const TerminalColor& color, const QColor& fallback) {
    // Black, red, green, yellow, blue, magenta, cyan and white, then their bright forms.
    constexpr std::array<QRgb, 16> kNamed{0x1d2127, 0xd0342c, 0x23a052, 0xd9a800, 0x2f72d8, 0xb545c0,
                                          0x14a0b0, 0xd4d7dc, 0x737982, 0xf5554a, 0x3fcf72, 0xf5d03c,
                                          0x5a9cf8, 0xdd70e6, 0x38cddd, 0xffffff};
    return color.kind == TerminalColor::Kind::Named ? QColor(kNamed.at(color.value))
           : color.kind == TerminalColor::Kind::Rgb ? QColor(color.value)
                                                    : fallback;
}

double luminance(const QColor& color) {
    const auto linear = [](double level) {
        return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
}

QColor legibleOn(const QColor& paper, const QColor& ink, double leastContrast) {
    constexpr int kSteps = 16;
    const QColor extreme =
        contrastRatio(paper, Qt::white) > contrastRatio(paper, Qt::black) ? Qt::white : Qt::black;
    QColor color = ink;
    for (int step = 1; step <= kSteps && contrastRatio(paper, color) < leastContrast; ++step) {
        color = theme::blend(ink, extreme, static_cast<float>(step) / kSteps);
    }
    return color;
}

} // namespace

QTextCharFormat terminalFormat(const TerminalStyle& style, const QPalette& palette) {
    QTextCharFormat format;
    if (style == TerminalStyle()) {
        return format;
    }
    QColor ink = colorOf(style.foreground, palette.color(QPalette::Active, QPalette::Text));
    QColor paper = colorOf(style.background, palette.color(QPalette::Active, QPalette::Base));
    if (style.isReversed) {
        std::swap(ink, paper);
    }
    format.setForeground(style.isDim ? legibleOn(paper, theme::blend(paper, ink, 0.6F), kLeastDimContrast)
                                     : legibleOn(paper, ink, kLeastContrast));
    if (style.isReversed || style.background != TerminalColor()) {
        format.setBackground(paper);
    }
    format.setFontWeight(style.isBold ? QFont::Bold : QFont::Normal);
    format.setFontItalic(style.isItalic);
    format.setFontUnderline(style.isUnderlined);
    return format;
}

double contrastRatio(const QColor& one, const QColor& other) {
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace stepwatch
