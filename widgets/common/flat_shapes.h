#pragma once

#include <QStyleOption>

/// What FlatStyle puts its controls together from. Each leaves the painter as it was.
namespace stepwatch::flat {

/// Rounded. Either colour may be invalid.
void drawBox(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& edge = {});
/// Along the bottom.
void drawRule(QPainter& painter, const QStyleOption& option);
void drawChevron(QPainter& painter, const QStyleOption& option, const QRectF& rect, Qt::ArrowType direction);

enum class Emphasis { Flat, Usual, Primary };
void drawButton(QPainter& painter, const QStyleOption& option, Emphasis emphasis);
/// What is typed into.
void drawField(QPainter& painter, const QStyleOption& option);
void drawCheck(QPainter& painter, const QStyleOption& option, bool isRound);
void drawTab(QPainter& painter, const QStyleOption& option);
void drawSlider(QPainter& painter, const QStyleOptionSlider& option, const QRectF& groove,
                const QRectF& handle);

} // namespace stepwatch::flat
