#pragma once

#include "widgets/charts/chart_frame.h"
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

    /// A picture has the zoom, a title and a legend, and is drawn at once. CSV has every point, and is left
    /// to the writer.
    ByteWriter writer(Format format) const;
    void copy(Format format, QWidget* owner, const Announcer& announce) const;
    /// Submenus to copy and to save in each format.
    void addTo(QMenu& menu, QWidget* owner, const Announcer& announce) const;

private:
    QByteArray picture(Format format) const;
};

} // namespace stepwatch
