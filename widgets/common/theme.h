#pragma once

#include <QColor>
#include <QFont>
#include <QPalette>

#include <functional>

class QPainter;
class QPushButton;
class QRect;
class QWidget;

/// The tokens of the look: one spacing scale, a few sizes of type, one accent, and colours by their role,
/// which suit either theme. FlatStyle draws Qt's controls with them.
namespace stepwatch::theme {

enum class Scheme { System, Light, Dark };

constexpr int kSmallGap = 4;
constexpr int kGap = 8;
constexpr int kLargeGap = 16;
constexpr int kRadius = 5;

/// Beside the application's own font. All but the first are bold.
enum class Type { Small, Strong, Heading, Title, Display };
QFont font(Type type);

/// `light` or `dark`; anything else is System.
Scheme schemeNamed(const QString& name);
void apply(Scheme scheme);
/// Calls `restyle` now, and after each change of theme for as long as `widget` lives.
void follow(QWidget* widget, const std::function<void()>& restyle);
/// Gives `widget` the colours that `change` sets in the theme's palette, whichever that is.
void recolor(QWidget* widget, const std::function<void(QPalette&)>& change);

bool isDark(const QPalette& palette);
QColor mutedText(const QPalette& palette);
QColor hairline(const QPalette& palette);
/// Around a control.
QColor border(const QPalette& palette);
/// To lay over any ground: for what is under the mouse, or pressed.
QColor shade(const QPalette& palette, float strength);
QColor accent(const QPalette& palette);
QColor errorColor(const QPalette& palette);
QColor warningColor(const QPalette& palette);
QColor successColor(const QPalette& palette);
/// `share` of `over`, the rest of `base`.
QColor blend(const QColor& base, const QColor& over, float share);
/// The colour of the `index`th run, safe for the common kinds of colour blindness.
QColor runColor(int index, const QPalette& palette);

/// What a run's colour is in the light theme. Any thread may ask.
QColor onLightGround(const QColor& color);
/// A tint of `background` in place of the full highlight, which would hide the colours of runs.
void tintSelection(QWidget* view, QPalette::ColorRole background);

/// Outlines `area` if the keyboard has brought the focus to `widget`.
void paintFocus(QPainter& painter, const QWidget& widget, const QRect& area);

/// Marks the one obvious button of a page.
void makePrimary(QPushButton* button);

} // namespace stepwatch::theme
