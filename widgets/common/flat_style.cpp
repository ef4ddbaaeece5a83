#include "widgets/common/flat_style.h"

#include "widgets/common/flat_shapes.h"
#include "widgets/common/glyphs.h"
#include "widgets/common/theme.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QPainter>

#include <algorithm>
#include <qdrawutil.h>

namespace stepwatch {
namespace {

constexpr int kArrowRoom = 14;
constexpr int kShortestThumb = 28;

int controlHeight(const QStyleOption& option) {
    return option.fontMetrics.height() + theme::kGap + theme::kSmallGap;
}

flat::Emphasis emphasisOf(const QStyleOptionButton& option, const QWidget* widget) {
    if (option.features.testFlag(QStyleOptionButton::Flat)) {
        return flat::Emphasis::Flat;
    }
    const bool isPrimary = option.features.testFlag(QStyleOptionButton::DefaultButton) ||
                           (widget != nullptr && widget->property(FlatStyle::kIsPrimary).toBool());
    return isPrimary && option.state.testFlag(QStyle::State_Enabled) ? flat::Emphasis::Primary
                                                                     : flat::Emphasis::Usual;
}

bool hasArrow(const QStyleOptionToolButton& option) {
    return option.features.testFlag(QStyleOptionToolButton::HasMenu) &&
           (option.icon.isNull() || option.toolButtonStyle != Qt::ToolButtonIconOnly);
}

template <class Option>
Option inColor(Option option, const QColor& color) {
    for (const auto role : {QPalette::WindowText, QPalette::ButtonText}) {
        option.palette.setColor(role, color);
    }
    return option;
}

/// Without buttons at its ends.
QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part) {
    const bool isHorizontal = bar.orientation == Qt::Horizontal;
    const int length = isHorizontal ? bar.rect.width() : bar.rect.height();
    const double range = 1.0 * bar.maximum - bar.minimum;
    const int thumb =
        range > 0 ? std::min(std::max(static_cast<int>(bar.pageStep / (range + bar.pageStep) * length),
                                      kShortestThumb),
                             length)
                  : length;
    const int start = QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition,
                                                      length - thumb, bar.upsideDown);
    const auto stretch = [&](int from, int to) {
        return isHorizontal ? QRect(from, 0, to - from, bar.rect.height())
                            : QRect(0, from, bar.rect.width(), to - from);
    };
    return part == QStyle::SC_ScrollBarSlider    ? stretch(start, start + thumb)
           : part == QStyle::SC_ScrollBarSubPage ? stretch(0, start)
           : part == QStyle::SC_ScrollBarAddPage ? stretch(start + thumb, length)
           : part == QStyle::SC_ScrollBarGroove  ? stretch(0, length)
                                                 : QRect();
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
    const auto chevron = [&](Qt::ArrowType direction) {
        flat::drawChevron(*painter, *option, option->rect, direction);
    };
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
        return flat::drawButton(*painter, *option,
                                option->state.testFlag(State_AutoRaise) ? flat::Emphasis::Flat
                                                                        : flat::Emphasis::Usual);
    case PE_PanelLineEdit:
        return frame != nullptr && frame->lineWidth > 0
                   ? flat::drawField(*painter, *option)
                   : QProxyStyle::drawPrimitive(element, option, painter, widget);
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
    case PE_IndicatorRadioButton:
        return flat::drawCheck(*painter, *option, element == PE_IndicatorRadioButton);
    case PE_Frame:
    case PE_FrameMenu:
        return qDrawPlainRect(painter, option->rect, theme::border(option->palette));
    case PE_FrameFocusRect:
        return option->state.testFlag(State_KeyboardFocusChange)
                   ? flat::drawBox(*painter, option->rect, {}, theme::accent(option->palette))
                   : void();
    case PE_FrameTabBarBase:
        return flat::drawRule(*painter, *option);
    case PE_IndicatorToolBarSeparator:
        return painter->fillRect(option->rect.center().x(), option->rect.top() + theme::kSmallGap, 1,
                                 option->rect.height() - theme::kGap, theme::hairline(option->palette));
    case PE_IndicatorBranch:
        return option->state.testFlag(State_Children)
                   ? chevron(option->state.testFlag(State_Open) ? Qt::DownArrow : Qt::RightArrow)
                   : void();
    case PE_IndicatorHeaderArrow: // Qt calls the mark of a descending order SortUp
        return chevron(header != nullptr && header->sortIndicator == QStyleOptionHeader::SortUp
                           ? Qt::DownArrow
                           : Qt::UpArrow);
    case PE_IndicatorArrowDown:
        return chevron(Qt::DownArrow);
    case PE_IndicatorArrowUp:
        return chevron(Qt::UpArrow);
    case PE_IndicatorArrowLeft:
        return chevron(Qt::LeftArrow);
    case PE_IndicatorArrowRight:
        return chevron(Qt::RightArrow);
    case PE_PanelScrollAreaCorner:
        return painter->fillRect(option->rect, option->palette.base());
    case PE_FrameTabWidget:
    case PE_FrameStatusBarItem:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const QPalette& palette = option->palette;
    if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        button != nullptr && element == CE_PushButton) {
        const flat::Emphasis emphasis = emphasisOf(*button, widget);
        flat::drawButton(*painter, *option, emphasis);
        QStyleOptionButton label =
            emphasis == flat::Emphasis::Primary ? inColor(*button, Qt::white) : *button;
        if (label.features.testFlag(QStyleOptionButton::HasMenu)) {
            label.rect.setRight(label.rect.right() - theme::kSmallGap);
            flat::drawChevron(*painter, *option,
                              label.rect.adjusted(label.rect.width() - kArrowRoom, 0, 0, 0), Qt::DownArrow);
        }
        QProxyStyle::drawControl(CE_PushButtonLabel, &label, painter, widget);
    } else if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
               tab != nullptr && element == CE_TabBarTab) {
        flat::drawTab(*painter, *option);
        const QStyleOptionTab label =
            option->state.testFlag(State_Selected) ? *tab : inColor(*tab, theme::mutedText(palette));
        QProxyStyle::drawControl(CE_TabBarTabLabel, &label, painter, widget);
    } else if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
               header != nullptr && element == CE_HeaderLabel) {
        painter->setPen(theme::mutedText(palette));
        painter->drawText(
            option->rect, static_cast<int>(header->textAlignment),
            option->fontMetrics.elidedText(header->text, Qt::ElideMiddle, option->rect.width()));
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, palette.base());
        painter->fillRect(option->rect.adjusted(option->rect.width() - 1, theme::kGap, 0, -theme::kGap),
                          theme::hairline(palette));
        flat::drawRule(*painter, *option);
    } else if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
               item != nullptr && element == CE_MenuBarItem) {
        painter->fillRect(option->rect, palette.window());
        flat::drawBox(*painter, option->rect,
                      theme::shade(palette, option->state.testFlag(State_Selected) ? 0.1F : 0));
        drawItemText(painter, option->rect, Qt::AlignCenter | Qt::TextShowMnemonic, palette,
                     option->state.testFlag(State_Enabled), item->text, QPalette::WindowText);
    } else if (element == CE_ToolBar) {
        flat::drawRule(*painter, *option);
    } else if (element == CE_Splitter) {
        painter->fillRect(option->rect, option->state.testFlag(State_MouseOver) ? theme::accent(palette)
                                                                                : theme::hairline(palette));
    } else if (element == CE_ProgressBarGroove) {
        flat::drawBox(*painter, option->rect, theme::hairline(palette));
    } else if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
               bar != nullptr && element == CE_ProgressBarContents && bar->maximum > bar->minimum) {
        const double share =
            std::max(1.0 * bar->progress - bar->minimum, 0.0) / (1.0 * bar->maximum - bar->minimum);
        const QColor fill = bar->textVisible
                                ? theme::blend(theme::hairline(palette), theme::accent(palette), 0.45F)
                                : palette.color(QPalette::Highlight);
        flat::drawBox(
            *painter,
            QRectF(option->rect.topLeft(), QSizeF(share * option->rect.width(), option->rect.height())),
            fill);
    } else if (bar != nullptr && element == CE_ProgressBarLabel) {
        drawItemText(painter, option->rect, Qt::AlignCenter, palette, true, bar->text, QPalette::WindowText);
    } else if (element != CE_MenuBarEmptyArea && element != CE_SizeGrip) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawToolButton(QStyleOptionToolButton option, QPainter& painter,
                               const QWidget* widget) const {
    drawPrimitive(PE_PanelButtonTool, &option, &painter, widget);
    if (hasArrow(option)) {
        option.rect.setRight(option.rect.right() - kArrowRoom);
        flat::drawChevron(painter, option,
                          QRect(option.rect.right() - theme::kSmallGap, option.rect.top(), kArrowRoom,
                                option.rect.height()),
                          Qt::DownArrow);
    }
    if (option.toolButtonStyle == Qt::ToolButtonTextBesideIcon) {
        option.rect.setLeft(option.rect.left() + theme::kSmallGap);
    }
    QProxyStyle::drawControl(CE_ToolButtonLabel, &option, &painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const auto rectOf = [&](SubControl part) { return subControlRect(control, option, part, widget); };
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option)) {
        drawToolButton(*button, *painter, widget);
    } else if (const auto* box = qstyleoption_cast<const QStyleOptionComboBox*>(option)) {
        box->editable ? flat::drawField(*painter, *option)
                      : flat::drawButton(*painter, *option, flat::Emphasis::Usual);
        flat::drawChevron(*painter, *option, rectOf(SC_ComboBoxArrow), Qt::DownArrow);
    } else if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
        flat::drawField(*painter, *option);
        if (spin->buttonSymbols != QAbstractSpinBox::NoButtons) {
            flat::drawChevron(*painter, *option, rectOf(SC_SpinBoxUp).translated(0, 1), Qt::UpArrow);
            flat::drawChevron(*painter, *option, rectOf(SC_SpinBoxDown).translated(0, -1), Qt::DownArrow);
        }
    } else if (slider != nullptr && control == CC_Slider) {
        flat::drawSlider(*painter, *slider, rectOf(SC_SliderGroove), rectOf(SC_SliderHandle));
    } else if (slider != nullptr && control == CC_ScrollBar) {
        // It takes the ground of what it scrolls.
        const auto* area =
            widget != nullptr && widget->parentWidget() != nullptr
                ? qobject_cast<const QAbstractScrollArea*>(widget->parentWidget()->parentWidget())
                : nullptr;
        const bool isOnBase = area != nullptr && area->viewport()->autoFillBackground() &&
                              area->viewport()->backgroundRole() == QPalette::Base;
        painter->fillRect(option->rect, isOnBase ? option->palette.base() : option->palette.window());
        if (slider->maximum > slider->minimum) {
            flat::drawBox(
                *painter, rectOf(SC_ScrollBarSlider).adjusted(3, 3, -3, -3),
                theme::shade(option->palette,
                             option->state.testAnyFlags(State_MouseOver | State_Sunken) ? 0.5F : 0.28F));
        }
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
        bar != nullptr && control == CC_ScrollBar) {
        return scrollBarPart(*bar, part);
    }
    const QRect usual = QProxyStyle::subControlRect(control, option, part, widget);
    return control == CC_ComboBox && part == SC_ComboBoxEditField ? usual.adjusted(2, 0, 0, 0) : usual;
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    const QRect usual = QProxyStyle::subElementRect(element, option, widget);
    return element == SE_LineEditContents && frame != nullptr && frame->lineWidth > 0
               ? usual.adjusted(theme::kSmallGap, 0, 0, 0)
               : usual;
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const auto asControl = [&](int width) {
        return QSize(width,
                     std::max(controlHeight(*option), type == CT_PushButton ? contents.height() + 2 : 0));
    };
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        button != nullptr && type == CT_PushButton) {
        return asControl(button->features.testFlag(QStyleOptionButton::Flat)
                             ? contents.width() + theme::kLargeGap
                             : std::max(usual.width(), contents.width() + theme::kLargeGap + theme::kGap));
    }
    if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
        button != nullptr && type == CT_ToolButton) {
        const bool hasText = !button->text.isEmpty() &&
                             (button->icon.isNull() || button->toolButtonStyle != Qt::ToolButtonIconOnly);
        return hasText ? asControl(usual.width() + theme::kSmallGap + (hasArrow(*button) ? kArrowRoom : 0))
                       : usual;
    }
    if (type == CT_ComboBox || type == CT_SpinBox ||
        (type == CT_LineEdit && frame != nullptr && frame->lineWidth > 0)) {
        return asControl(usual.width() + theme::kSmallGap);
    }
    if (type == CT_ItemViewItem) {
        return usual.expandedTo({0, option->fontMetrics.height() + theme::kSmallGap + 2});
    }
    return type == CT_HeaderSection ? usual.expandedTo({0, controlHeight(*option)}) : usual;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_MenuPanelWidth:
    case PM_SplitterWidth:
    case PM_TabBarBaseOverlap:
    case PM_TabBarBaseHeight:
        return 1;
    case PM_TabBarTabShiftVertical:
        return 0;
    case PM_HeaderMargin:
    case PM_MenuVMargin:
        return theme::kSmallGap;
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        return theme::kGap;
    case PM_ScrollBarExtent:
        return theme::kGap + theme::kSmallGap;
    case PM_TabBarTabHSpace:
        return theme::kLargeGap + theme::kSmallGap;
    case PM_TabBarTabVSpace:
        return theme::kLargeGap;
    case PM_LayoutLeftMargin:
    case PM_LayoutTopMargin:
    case PM_LayoutRightMargin:
    case PM_LayoutBottomMargin:
        return widget != nullptr && widget->windowType() == Qt::Dialog ? theme::kLargeGap : theme::kGap;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const {
    if (hint == SH_Table_GridLineColor && option != nullptr) {
        return static_cast<int>(theme::hairline(option->palette).rgba());
    }
    return hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText
               ? 0
               : QProxyStyle::styleHint(hint, option, widget, returned);
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    const QPalette palette = QApplication::palette();
    switch (icon) {
    case SP_MessageBoxInformation:
        return glyphIcon(Glyph::Information, theme::accent(palette));
    case SP_MessageBoxQuestion:
        return glyphIcon(Glyph::Question, theme::accent(palette));
    case SP_MessageBoxWarning:
        return glyphIcon(Glyph::Warning, theme::warningColor(palette));
    case SP_MessageBoxCritical:
        return glyphIcon(Glyph::Error, theme::errorColor(palette));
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

} // namespace stepwatch
