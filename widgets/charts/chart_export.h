#pragma once

#include "widgets/charts/figure.h"
#include "widgets/common/saving.h"

class QMenu;

namespace stepwatch {

/// A chart as it was at one moment, to be taken out of the window.
class ChartExport {
    Q_DECLARE_TR_FUNCTIONS(ChartExport)

public:
    enum class Format { Png, Svg, Pdf, Csv };

    ChartSpec spec;
    ChartOptions options;
    Zoom zoom;
    std::vector<PlottedCurve> curves;

    /// A suffix that the user typed counts for more than the button.
    static Format formatOf(const QString& path, Format otherwise);
    static QString suffixOf(Format format);

    /// What a reader of the picture cannot see for themselves. It may be empty.
    QString method() const;
    /// It has the zoom. Without settings it has a title, and the legend below.
    Figure figure(const std::optional<FigureSettings>& settings) const;
    /// CSV has every point.
    ByteWriter writer(Format format, const std::optional<FigureSettings>& settings = {}) const;
    void copy(Format format, QWidget* owner, const Announcer& announce) const;
    /// Submenus to copy and to save in each format.
    void addTo(QMenu& menu, QWidget* owner, const Announcer& announce) const;
};

} // namespace stepwatch
