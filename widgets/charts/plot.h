#pragma once

#include "widgets/charts/axis_ticks.h"

#include <QWidget>

#include <functional>

class QCustomPlot;

namespace stepwatch {

/// Maps one axis to pixels.
struct AxisMap {
    ValueRange range;
    bool isLogarithmic = false;
    double lowestPixel = 0;
    double highestPixel = 1;

    /// Always finite, however far outside the range `value` lies.
    double pixelOf(double value) const;
    double valueAt(double pixel) const;
    /// The range that lies between two pixels.
    ValueRange between(double onePixel, double otherPixel) const;

    bool operator==(const AxisMap&) const = default;
};

/// A pair of themed axes, with two layers that its owner paints. All use of QCustomPlot is behind this class:
/// it lays out and buffers, while the data is drawn from envelopes, which its own graphs would copy and
/// reduce again.
class Plot : public QWidget {
    Q_OBJECT

public:
    using Paint = std::function<void(QPainter&)>;

    /// The overlay has its own buffer, so that a moving cursor does not redraw the data.
    Plot(Paint paintData, Paint paintOverlay, QWidget* parent = nullptr);

    /// A range that no axis can show is widened or narrowed until one can.
    void setAxis(Qt::Orientation orientation, ValueRange range, Scale scale);
    /// In place of those that setAxis() chose.
    void setTicks(Qt::Orientation orientation, const Ticks& ticks);
    /// Empty for none.
    void setAxisTitle(Qt::Orientation orientation, const QString& title);
    AxisMap axis(Qt::Orientation orientation) const;
    /// Inside the axes, as of the last redraw.
    QRect area() const;

    void redraw();
    void redrawOverlay();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void applyPalette();

    QCustomPlot* m_plot;
};

} // namespace stepwatch
