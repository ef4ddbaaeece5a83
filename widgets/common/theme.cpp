#include "widgets/common/theme.h"

#include "models/runs/run_hues.h"
#include "widgets/common/flat_style.h"

#include <QApplication>
#include <QPainter>
#include <QPushButton>
#include <QToolTip>

#include <array>

using namespace Qt::StringLiterals;

namespace stepwatch::theme {
namespace {

/// All other colours are mixed from these.
struct Tones {
    QRgb window;
    QRgb base;
    QRgb text;
    QRgb accent;
    QRgb error;
    QRgb warning;
    QRgb success;
};

constexpr Tones kLight{0xf5f6f8, 0xffffff, 0x1d2127, 0x0b6bcb, 0xc0271d, 0x946200, 0x187a43};
constexpr Tones kDark{0x23262b, 0x1a1c20, 0xe4e6ea, 0x2f7fd8, 0xff8078, 0xf0b849, 0x5fcf8f};
constexpr float kLighteningOnDark = 0.22F;

const Tones& tonesOf(const QPalette& palette) {
    return isDark(palette) ? kDark : kLight;
}

class Herald : public QObject {
    Q_OBJECT

signals:
    void changed();
};

Herald* herald() {
    static Herald instance;
    return &instance;
}

QPalette paletteOf(const Tones& tones) {
    QPalette palette(blend(tones.window, tones.base, 0.5F), QColor(tones.window));
    palette.setColor(QPalette::Base, tones.base);
    palette.setColor(QPalette::Disabled, QPalette::Base, blend(tones.base, tones.window, 0.7F));
    palette.setColor(QPalette::AlternateBase, blend(tones.base, tones.window, 0.6F));
    palette.setColor(QPalette::ToolTipBase, tones.base);
    palette.setColor(QPalette::Highlight, tones.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, blend(tones.accent, tones.text, 0.25F));
    palette.setColor(QPalette::PlaceholderText, blend(tones.base, tones.text, 0.55F));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, tones.text);
        palette.setColor(QPalette::Disabled, role, blend(tones.window, tones.text, 0.4F));
    }
    return palette;
}

} // namespace

Scheme schemeNamed(const QString& name) {
    return name == u"dark" ? Scheme::Dark : name == u"light" ? Scheme::Light : Scheme::System;
}

void apply(Scheme scheme) {
    static const bool kPlatformIsDark = [] { // before our palette hides it
        const bool wasDark = isDark(QApplication::palette());
        QApplication::setStyle(new FlatStyle);
        return wasDark;
    }();
    const bool dark = scheme == Scheme::System ? kPlatformIsDark : scheme == Scheme::Dark;
    const QPalette palette = paletteOf(dark ? kDark : kLight);
    if (palette != QApplication::palette()) {
        QApplication::setPalette(palette);
        QToolTip::setPalette(palette);
        // Windows hear of it only through the queue.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::ApplicationPaletteChange);
        emit herald() -> changed();
    }
}

void follow(QWidget* widget, const std::function<void()>& restyle) {
    restyle();
    QObject::connect(herald(), &Herald::changed, widget, restyle);
}

void recolor(QWidget* widget, const std::function<void(QPalette&)>& change) {
    follow(widget, [widget, change] {
        QPalette palette = QApplication::palette();
        palette.setResolveMask(0); // the other colours stay inherited
        change(palette);
        widget->setPalette(palette);
    });
}

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < 128;
}

QColor mutedText(const QPalette& palette) {
    return blend(palette.color(QPalette::Base), palette.color(QPalette::Active, QPalette::Text), 0.66F);
}

QColor hairline(const QPalette& palette) {
    return blend(palette.color(QPalette::Base), palette.color(QPalette::Active, QPalette::Text), 0.14F);
}

QColor border(const QPalette& palette) {
    return blend(tonesOf(palette).base, tonesOf(palette).text, 0.24F);
}

QColor shade(const QPalette& palette, float strength) {
    QColor color = tonesOf(palette).text;
    color.setAlphaF(strength);
    return color;
}

QColor accent(const QPalette& palette) {
    return tonesOf(palette).accent;
}

QFont font(Type type) {
    constexpr std::array kSizes{0.9, 1.0, 1.1, 1.35, 1.85};
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * kSizes.at(static_cast<std::size_t>(type)));
    font.setBold(type != Type::Small);
    return font;
}

QColor errorColor(const QPalette& palette) {
    return tonesOf(palette).error;
}

QColor warningColor(const QPalette& palette) {
    return tonesOf(palette).warning;
}

QColor successColor(const QPalette& palette) {
    return tonesOf(palette).success;
}

QColor blend(const QColor& base, const QColor& over, float share) {
    const auto mix = [share](float from, float to) { return from + (to - from) * share; };
    return QColor::fromRgbF(mix(base.redF(), over.redF()), mix(base.greenF(), over.greenF()),
                            mix(base.blueF(), over.blueF()));
}

QColor runColor(int index, const QPalette& palette) {
    const QColor hue = hueOf({.colorIndex = index});
    return isDark(palette) ? blend(hue, Qt::white, kLighteningOnDark) : hue;
}

QColor onLightGround(const QColor& color) {
    const auto* hue = std::ranges::find(kRunHues, color,
                                        [](QRgb each) { return blend(each, Qt::white, kLighteningOnDark); });
    return hue == kRunHues.end() ? color : *hue;
}

void tintSelection(QWidget* view, QPalette::ColorRole background) {
    recolor(view, [background](QPalette& palette) {
        palette.setColor(QPalette::Highlight,
                         blend(palette.color(background), palette.color(QPalette::Highlight), 0.2F));
        palette.setColor(QPalette::HighlightedText, palette.color(QPalette::Text));
    });
}

void paintFocus(QPainter& painter, const QWidget& widget, const QRect& area) {
    if (widget.hasFocus() && widget.window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(widget.palette().color(QPalette::Highlight));
        painter.drawRect(area.adjusted(0, 0, -1, -1));
    }
}

void makePrimary(QPushButton* button) {
    button->setProperty(FlatStyle::kIsPrimary, true);
}

} // namespace stepwatch::theme

#include "theme.moc"
