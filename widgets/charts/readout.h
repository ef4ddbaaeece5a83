#pragma once

#include "widgets/charts/chart_frame.h"
#include "widgets/charts/plot.h"

#include <QWidget>

namespace stepwatch {

struct ReadoutRow {
    QString name;
    QColor color;
    /// Exact, as logged; but see CurvePoints.
    Point point;
    std::optional<double> smoothed;
    /// Where the point is drawn.
    double x = 0;
    bool isUnderCursor = false;
    /// Absent where the curve does not know it.
    std::optional<qint64> step;
    std::optional<ValueRange> band;
    bool isMean = false;
    bool isSuperseded = false;
};

/// The curve whose line passes within a few pixels; null if there is none.
const PlottedCurve* curveNear(const QPointF& cursor, const ChartFrame& frame, const Plot& plot);
/// A curve's point nearest to `key`; of several there, the one with `value` or else one that is not
/// superseded.
ReadoutRow rowAt(const PlottedCurve& plotted, qint64 key, std::optional<double> value = {});

/// Each curve's point at the cursor, highest value first. The cursor snaps to what is drawn nearest to it, so
/// that a one-step spike can be read off without hitting its very pixel.
std::vector<ReadoutRow> readoutAt(const QPointF& cursor, const ChartFrame& frame, const Plot& plot);

/// A table of readout rows. It floats beside the chart, unless that fills the window.
class Readout : public QWidget {
    Q_OBJECT

public:
    explicit Readout(QWidget* window);

    void showRows(const std::vector<ReadoutRow>& rows, const ChartSpec& spec, const QWidget& chart,
                  double cursorX);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Line {
        QStringList cells;
        QColor color;
        bool isBold = false;
    };

    void fitColumns();

    /// The first holds the headings.
    std::vector<Line> m_lines;
    QList<int> m_columnWidths;
};

} // namespace stepwatch
