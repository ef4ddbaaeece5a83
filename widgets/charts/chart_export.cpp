#include "widgets/charts/chart_export.h"

#include "models/curves/curve_words.h"
#include "models/export/curve_table.h"

#include <QMenu>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using Format = ChartExport::Format;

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

} // namespace

ChartExport::Format ChartExport::formatOf(const QString& path, Format otherwise) {
    const auto* named = std::ranges::find_if(kFormats, [&path](Format format) {
        return path.endsWith(u'.' + suffixOf(format), Qt::CaseInsensitive);
    });
    return named != kFormats.end() ? *named : otherwise;
}

QString ChartExport::suffixOf(Format format) {
    return namesOf(format).suffix;
}

QString ChartExport::method() const {
    const auto mean =
        std::ranges::find_if(spec.curves, [](const Curve& curve) { return curve.recipe.band.has_value(); });
    return describeMethod(mean != spec.curves.end() ? mean->recipe.band : std::nullopt, options.smoothing);
}

Figure ChartExport::figure(const std::optional<FigureSettings>& settings) const {
    if (settings) {
        return {spec, options, zoom, curves, *settings};
    }
    const QString title = method().isEmpty() ? spec.title : u"%1 (%2)"_s.arg(spec.title, method());
    Figure plain(spec, options, zoom, curves,
                 {.widthCm = 16,
                  .heightCm = 10,
                  .legend = LegendPlace::Below,
                  .texts = {{spec.id, {title, {}, QString()}}}});
    plain.growForLegend();
    return plain;
}

ByteWriter ChartExport::writer(Format format, const std::optional<FigureSettings>& settings) const {
    if (format != Format::Csv) {
        const auto kind = format == Format::Png   ? Figure::Format::Png
                          : format == Format::Svg ? Figure::Format::Svg
                                                  : Figure::Format::Pdf;
        return [self = *this, settings, kind](const ByteSink& sink) {
            writerOf(self.figure(settings).encode(kind))(sink);
        };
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
