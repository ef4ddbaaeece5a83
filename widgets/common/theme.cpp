#include "widgets/common/theme.h"

#include "widgets/common/glyphs.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QPushButton>
#include <QStyleOption>
#include <QToolTip>

#include <array>

using namespace Qt::StringLiterals;

namespace stepwatch::theme {
namespace {

struct Tones {
    QColor window;
    QColor base;
    QColor text;
    QColor accent;
};

/// Fusion outlines small controls in a darker shade of the window, which a dark window does not have.
class OutlinedStyle : public QProxyStyle {
public:
    OutlinedStyle() : QProxyStyle(u"Fusion"_s) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option);
        if (button != nullptr && (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton)) {
            const QStyleOptionButton outlined = withOutline(*button);
            QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
        } else if (item != nullptr && element == PE_IndicatorItemViewItemCheck) {
            const QStyleOptionViewItem outlined = withOutline(*item);
            QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
        } else {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
        if (element == PE_FrameMenu || element == PE_Frame || element == PE_FrameLineEdit) {
            drawEdge(*option, *painter);
        } else if (element == PE_PanelButtonTool && option->state.testFlag(State_On) &&
                   isDark(option->palette)) {
            drawOutline(*painter, option->rect, mutedText(option->palette));
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        QProxyStyle::drawControl(element, option, painter, widget);
        const QColor accent = option->palette.color(QPalette::Active, QPalette::Highlight);
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        if (element == CE_TabBarTabShape && option->state.testFlag(State_Selected)) {
            painter->fillRect(option->rect.adjusted(1, 0, -1, 2 - option->rect.height()), accent);
        } else if (element == CE_PushButton && button != nullptr &&
                   button->features.testFlag(QStyleOptionButton::CommandLinkButton) &&
                   option->state.testAnyFlags(State_HasFocus | State_MouseOver)) {
            drawOutline(*painter, option->rect,
                        option->state.testFlag(State_HasFocus) ? accent : mutedText(option->palette));
        }
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        return metric == PM_MenuPanelWidth ? 1 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override {
        if (const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
            slider != nullptr && control == CC_Slider) {
            const QStyleOptionSlider outlined = withOutline(*slider);
            QProxyStyle::drawComplexControl(control, &outlined, painter, widget);
        } else {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
        }
        if (control == CC_SpinBox) {
            drawEdge(*option, *painter);
        }
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option,
                       const QWidget* widget) const override {
        const QPalette palette = QApplication::palette();
        switch (icon) {
        case SP_MessageBoxInformation:
            return glyphIcon(Glyph::Information, palette.color(QPalette::Highlight));
        case SP_MessageBoxQuestion:
            return glyphIcon(Glyph::Question, palette.color(QPalette::Highlight));
        case SP_MessageBoxWarning:
            return glyphIcon(Glyph::Warning, warningColor(palette));
        case SP_MessageBoxCritical:
            return glyphIcon(Glyph::Error, errorColor(palette));
        case SP_DirIcon:
            return glyphIcon(Glyph::Folder);
        case SP_FileIcon:
            return glyphIcon(Glyph::File);
        case SP_LineEditClearButton:
            return glyphIcon(Glyph::Close);
        default:
            return QProxyStyle::standardIcon(icon, option, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, returned);
    }

private:
    static void drawOutline(QPainter& painter, const QRect& rect, const QColor& color) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(color);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
        painter.restore();
    }

    static void drawEdge(const QStyleOption& option, QPainter& painter) {
        if (isDark(option.palette) && !option.state.testFlag(State_HasFocus)) {
            drawOutline(painter, option.rect,
                        blend(hairline(option.palette), mutedText(option.palette), 0.25F));
        }
    }

    template <class Option>
    static Option withOutline(Option option) {
        if (isDark(option.palette)) {
            option.palette.setColor(QPalette::Window, mutedText(option.palette));
        }
        return option;
    }
};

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
    QPalette palette(blend(tones.window, tones.base, 0.5F), tones.window);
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
        QApplication::setStyle(new OutlinedStyle);
        return wasDark;
    }();
    const bool dark = scheme == Scheme::System ? kPlatformIsDark : scheme == Scheme::Dark;
    const QPalette palette = paletteOf(dark ? Tones{0x25282d, 0x1a1c20, 0xe4e6ea, 0x2f7fd8}
                                            : Tones{0xf3f4f6, 0xffffff, 0x1d2127, 0x0b6bcb});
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

QColor errorColor(const QPalette& palette) {
    return isDark(palette) ? 0xff8078 : 0xc0271d;
}

QColor warningColor(const QPalette& palette) {
    return isDark(palette) ? 0xf0b849 : 0x946200;
}

QColor successColor(const QPalette& palette) {
    return isDark(palette) ? 0x5fcf8f : 0x187a43;
}

QColor blend(const QColor& base, const QColor& over, float share) {
    const auto mix = [share](float from, float to) { return from + (to - from) * share; };
    return QColor::fromRgbF(mix(base.redF(), over.redF()), mix(base.greenF(), over.greenF()),
                            mix(base.blueF(), over.blueF()));
}

QColor runColor(int index, const QPalette& palette) {
    // Okabe and Ito's hues without the yellow, which vanishes on white, then some of Paul Tol's.
    constexpr std::array<QRgb, 10> kHues{0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00,
                                         0x56b4e9, 0x6f4c9b, 0x999933, 0x882255, 0x777777};
    const QColor hue = kHues.at(static_cast<std::size_t>(index) % kHues.size());
    return isDark(palette) ? blend(hue, Qt::white, 0.22F) : hue;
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
    recolor(button, [](QPalette& palette) {
        for (const auto group : {QPalette::Active, QPalette::Inactive}) {
            palette.setColor(group, QPalette::Button,
                             palette.color(QPalette::Active, QPalette::Highlight).darker(115));
            palette.setColor(group, QPalette::ButtonText, Qt::white);
        }
    });
}

} // namespace stepwatch::theme

#include "theme.moc"
