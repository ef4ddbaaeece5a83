#pragma once

#include "widgets/charts/axis_ticks.h"

#include <QWidget>

namespace stepwatch {

class Plot;

/// A dot for each run. An x that is not always a number becomes a row of names, and an axis that spans orders
/// of magnitude is logarithmic. The arrows go from dot to dot, and Enter or Space clicks one.
class ScatterChart : public QWidget {
    Q_OBJECT

public:
    struct Dot {
        int row = 0;
        QString name;
        QColor color;
        QVariant x;
        /// Finite.
        double y = 0;
        bool isSelected = false;

        bool operator==(const Dot&) const = default;
    };

    explicit ScatterChart(QWidget* parent = nullptr);

    /// `excuse` is written across a chart that has no dots.
    void setDots(std::vector<Dot> dots, const QString& excuse);
    const std::vector<Dot>& dots() const { return m_dots; }
    QPointF positionOf(std::size_t dot) const;

signals:
    void clicked(int row, Qt::KeyboardModifiers modifiers);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void redraw();
    void fitAxis(Qt::Orientation orientation, const std::vector<double>& values);
    void placeByName();
    void spreadDots();
    std::optional<std::size_t> dotAt(const QPointF& position) const;
    /// Under the mouse, or else at the keyboard's place while it has the focus.
    std::optional<std::size_t> pointedDot() const;
    QString labelOf(std::size_t dot) const;
    void paintDots(QPainter& painter) const;
    void paintLabel(QPainter& painter) const;

    std::vector<Dot> m_dots;
    /// By dot.
    std::vector<double> m_xs;
    /// By dot, in pixels: dots that would hide each other stand side by side.
    std::vector<double> m_shifts;
    QString m_excuse;
    std::optional<QPointF> m_cursor;
    /// The keyboard's place among the dots, from left to right.
    qsizetype m_place = 0;
    Plot* m_plot;
};

} // namespace stepwatch
