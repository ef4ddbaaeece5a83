#pragma once

#include "models/tensors/spread.h"

#include <QWidget>

namespace stepwatch {

class Plot;

/// Percentiles over steps, as nested bands about the median. A click or an arrow key chooses a step.
class BandChart : public QWidget {
    Q_OBJECT

public:
    explicit BandChart(QWidget* parent = nullptr);

    void setSpread(Spread spread, const QColor& color);
    void setStep(qint64 step);

signals:
    void stepChosen(qint64 step);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void redraw();
    /// Null if there are no steps.
    const Measures* nearest(double step) const;
    double stepAt(const QMouseEvent& event) const;
    void paintBands(QPainter& painter) const;
    void paintOverlay(QPainter& painter) const;

    Spread m_spread;
    QColor m_color;
    qint64 m_step = 0;
    /// Under the mouse, or chosen by the keyboard.
    std::optional<double> m_pointedStep;
    Plot* m_plot;
};

} // namespace stepwatch
