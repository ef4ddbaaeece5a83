#include "models/formats/events/chart_layout.h"

#include "models/base/tr.h"
#include "models/formats/events/wire.h"

namespace stepwatch::proto {

Result<QList<LoggedChart>> parseChartLayout(std::string_view layout) {
    constexpr qsizetype kMostLaidOutTags = 1000;
    const auto textAt = [](std::string_view message, uint32_t field) {
        return QString::fromUtf8(wire::last(message, field));
    };
    QList<LoggedChart> charts;
    qsizetype tags = 0;
    for (const std::string_view category : wire::all(layout, 2)) {
        const QString section = textAt(category, 1);
        for (const std::string_view message : wire::all(category, 2)) {
            LoggedChart& chart = charts.emplace_back(LoggedChart{section, textAt(message, 1)});
            for (const std::string_view pattern : wire::all(wire::last(message, 2), 1)) {
                chart.patterns << QString::fromUtf8(pattern);
            }
            for (const std::string_view series : wire::all(wire::last(message, 3), 1)) {
                chart.margins << LoggedChart::Margins{textAt(series, 1), textAt(series, 2),
                                                      textAt(series, 3)};
            }
            tags += std::max<qsizetype>(chart.patterns.size() + chart.margins.size(), 1);
            if (tags > kMostLaidOutTags) {
                return failure(Tr::tr("the layout of charts names more than %1 tags").arg(kMostLaidOutTags));
            }
        }
    }
    return charts;
}

} // namespace stepwatch::proto
