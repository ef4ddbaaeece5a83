#include "widgets/charts/chart_export.h"

#include "models/export/curve_table.h"
#include "widgets/charts/curve_painter.h"
#include "widgets/charts/legend.h"
#include "widgets/common/theme.h"

#include <QBuffer>
#include <QMenu>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using Format = ChartExport::Format;

constexpr QSize kPlotSize(900, 500);
constexpr int kPngScale = 2;
constexpr int kMostLegendRows = 20;

struct FormatNames {
    QString suffix;
    QString mimeType;
};

FormatNames namesOf(Format format) {
    const std::array<FormatNames, 4> all{{{u"png"_s, u"image/png"_s},
                                          {u"svg"_s, u"image/svg+xml"_s},
                                          {u"pdf"_s, u"application/pdf"_s},
                                          {u"csv"_s, u"text/csv"_s}}};
    return all.at(static_cast<std::size_t>(format));
}

constexpr std::array kFormats{Format::Png, Format::Svg, Format::Pdf, Format::Csv};

/// A suffix that the user typed counts for more than the menu item.
Format formatOf(const QString& path, Format otherwise) {
    const auto* named = std::ranges::find_if(kFormats, [&path](Format format) {
        return path.endsWith(u'.' + namesOf(format).suffix, Qt::CaseInsensitive);
    });
    return named != kFormats.end() ? *named : otherwise;
}

/// What a reader of the picture cannot see for themselves.
QString methodOf(const ChartSpec& spec, const Smoothing& smoothing) {
    QStringList parts;
    const auto mean =
        std::ranges::find_if(spec.curves, [](const Curve& curve) { return curve.recipe.band.has_value(); });
    if (mean != spec.curves.end()) {
        parts << (mean->recipe.band == Band::Range
                      ? ChartExport::tr("mean and range of runs")
                      : ChartExport::tr("mean of runs ± one standard deviation"));
    }
    if (smoothing.isOn()) {
        parts << (smoothing.window > 1 ? ChartExport::tr("window of %1 points").arg(smoothing.window)
                                       : ChartExport::tr("smoothing %L1").arg(smoothing.weight));
    }
    return parts.isEmpty() ? QString() : u" (%1)"_s.arg(parts.join(u", "_s));
}

QByteArray encode(Format format, QSize size, int dotsPerInch,
                  const std::function<void(QPaintDevice&)>& draw) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == Format::Png) {
        QImage image(size * kPngScale, QImage::Format_RGB32);
        image.setDevicePixelRatio(kPngScale);
        draw(image);
        image.save(&buffer, "png");
    } else if (format == Format::Svg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(dotsPerInch);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        svg.setTitle({});
        svg.setDescription({});
        draw(svg);
    } else {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(dotsPerInch);
        pdf.setPageSize(QPageSize(QSizeF(size) / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        draw(pdf);
    }
    return buffer.data();
}

} // namespace

QByteArray ChartExport::picture(Format format) const {
    const ChartFrame frame = frameOf(curves, spec, options, zoom, kPngScale * kPlotSize.width());
    Plot plot([&](QPainter& painter) { paintCurves(painter, curvesAmong(frame), Canvas::of(plot)); },
              [](QPainter& /*painter*/) {});
    plot.resize(kPlotSize);
    frame.setAxesOf(plot);
    plot.setAxisTitle(Qt::Horizontal, titleOfXAxis(spec));

    std::vector<LegendEntry> entries(frame.curves.size());
    std::ranges::transform(frame.curves, entries.begin(), [](const PlottedCurve& plotted) {
        return LegendEntry{plotted.curve.label(), plotted.curve.color, plotted.style};
    });
    const int top = plot.fontMetrics().height() + theme::kLargeGap;
    const QRect legend(theme::kLargeGap, top + kPlotSize.height() + theme::kGap,
                       kPlotSize.width() - theme::kLargeGap, 0);
    const QSize size(kPlotSize.width(), legend.top() +
                                            paintLegend(nullptr, entries, legend, kMostLegendRows, plot) +
                                            theme::kGap);
    return encode(format, size, plot.logicalDpiY(), [&](QPaintDevice& device) {
        plot.drawOn(device, top, [&](QPainter& painter) {
            painter.fillRect(QRect({}, size), plot.palette().base());
            paintLegend(&painter, entries, legend, kMostLegendRows, plot);
            QFont bold = plot.font();
            bold.setBold(true);
            painter.setFont(bold);
            painter.setPen(plot.palette().color(QPalette::Text));
            painter.drawText(
                theme::kLargeGap, top - theme::kGap,
                QFontMetrics(bold).elidedText(spec.title.simplified() + methodOf(spec, options.smoothing),
                                              Qt::ElideMiddle, legend.width()));
        });
    });
}

ByteWriter ChartExport::writer(Format format) const {
    if (format != Format::Csv) {
        return writerOf(picture(format));
    }
    std::vector<NamedRecipe> recipes(spec.curves.size());
    std::ranges::transform(spec.curves, recipes.begin(), [this](const Curve& curve) {
        return NamedRecipe{curve.runName,
                           curve.variant.isEmpty() ? spec.title : spec.title + u" · "_s + curve.variant,
                           curve.recipe};
    });
    return [recipes, smoothing = options.smoothing, xMetric = spec.xMetric](const ByteSink& sink) {
        writeCurveTable(recipes, smoothing, xMetric, sink);
    };
}

void ChartExport::copy(Format format, QWidget* owner, const Announcer& announce) const {
    copyToClipboard(owner, namesOf(format).mimeType, writer(format), announce);
}

void ChartExport::addTo(QMenu& menu, QWidget* owner, const Announcer& announce) const {
    QMenu* copyMenu = menu.addMenu(tr("&Copy as"));
    QMenu* saveMenu = menu.addMenu(tr("&Save as"));
    const auto self = std::make_shared<const ChartExport>(*this);
    for (const Format format : kFormats) {
        if (curves.empty() && format != Format::Csv) { // nothing is drawn yet
            continue;
        }
        const QString suffix = namesOf(format).suffix;
        const QString name = format == Format::Csv ? tr("CSV, with every point") : suffix.toUpper();
        copyMenu->addAction(name, owner, [=] { self->copy(format, owner, announce); })
            ->setObjectName(u"copy-"_s + suffix);
        saveMenu
            ->addAction(name + u'…', owner,
                        [=] {
                            chooseFileNamedAfter(owner, self->spec.title, suffix, [=](const QString& path) {
                                saveTo(owner, path, self->writer(formatOf(path, format)), announce);
                            });
                        })
            ->setObjectName(u"save-"_s + suffix);
    }
}

} // namespace stepwatch
