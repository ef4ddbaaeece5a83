#pragma once

#include "models/workspace/workspace.h"
#include "widgets/charts/curve_painter.h"
#include "widgets/charts/legend.h"

namespace stepwatch {

/// A chart for paper: light whatever the theme, and with its size and its type in real measures. Any thread
/// may use it.
class Figure {
public:
    enum class Format { Png, Svg, Pdf };

    static constexpr ValueRange kSidesCm{3, 60};
    static constexpr ValueRange kFontPoints{4, 36};

    /// The settings may be beyond those limits.
    Figure(const ChartSpec& spec, const ChartOptions& options, const Zoom& zoom,
           std::vector<PlottedCurve> curves, const FigureSettings& settings);

    /// Makes it higher by what a legend below it takes.
    void growForLegend();
    QImage image(double dotsPerInch) const;
    QByteArray encode(Format format) const;

private:
    void paint(QPainter& painter) const;
    /// Returns the part inside the axes.
    Canvas paintAxes(QPainter& painter, QRect room) const;
    /// Of the legend within the axes. Null if it goes below them, or nowhere.
    QSize innerLegendSize() const;
    void paintInnerLegend(QPainter& painter, const Canvas& canvas) const;
    int legendBelow(QPainter* painter, int top, int mostHeight) const;

    QSize m_size;
    QFont m_font;
    LegendPlace m_place;
    QString m_title;
    QString m_xLabel;
    QString m_yLabel;
    ChartFrame m_frame;
    std::vector<LegendEntry> m_entries;
};

} // namespace stepwatch
