#pragma once

#include "widgets/charts/chart_frame.h"
#include "widgets/charts/plot.h"

#include <QWidget>

namespace stepwatch {

struct ReadoutRow {
    QString name;
    QColor color;
    /// Exact, as logged.
    Point point;
    std::optional<double> smoothed;
    /// Where the point is drawn.
    double x = 0;
    bool isUnderCursor = false;
};

/// Each curve's point at the cursor, highest value first. The cursor snaps to what is drawn nearest to it, so
/// that a one-step spike can be read off without hitting its very pixel.
std::vector<ReadoutRow> readoutAt(const QPointF& cursor, const ChartFrame& frame, const Plot& plot,
                                  const Smoother& smoother);

/// A table of readout rows. It floats beside the chart, never on it.
class Readout : public QWidget {
    Q_OBJECT

public:
    explicit Readout(QWidget* window);

    void showRows(const std::vector<ReadoutRow>& rows, const ChartSpec& spec, const QWidget& chart);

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
