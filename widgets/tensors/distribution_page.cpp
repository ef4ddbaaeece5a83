#include "widgets/tensors/distribution_page.h"

#include "models/text/numbers.h"
#include "widgets/charts/band_chart.h"
#include "widgets/charts/heat_map.h"

#include <numeric>

namespace stepwatch {

DistributionPage::DistributionPage(TensorHistory& history, QWidget* parent)
    : HistoryPage(history, parent), m_bands(new BandChart), m_heatMap(new HeatMap) {
    m_heatMap->setObjectName("distributionMap");
    m_heatMap->setAccessibleName(tr("Histograms over steps"));
    addContent(m_bands);
    addContent(m_heatMap);
    connect(m_bands, &BandChart::stepChosen, this, &TensorPage::stepChosen);
    connect(m_heatMap, &HeatMap::chosen, this,
            [this](qint64 /*row*/, qint64 column) { emit stepChosen(m_steps[column]); });
}

void DistributionPage::draw(const TensorScene& scene, const TensorHistory& history) {
    constexpr int kMostColumns = 300;
    const Spread spread = Spread::of(history.measures(), kMostColumns);
    const bool hasValues = std::ranges::any_of(spread.columns, [](const auto& column) {
        return column->percentiles || !column->figures.isFinite();
    });
    m_bands->setVisible(hasValues);
    if (!hasValues) {
        setCaption({});
        m_heatMap->setContent({.note = history.unreadCount() > 0 ? tr("Reading…")
                                       : scene.tensor->number
                                           ? tr("This tensor is one number; see Over time.")
                                       : scene.tensor->refs ? tr("This tensor holds no numbers.")
                                                            : whyNoValues(scene)});
        return;
    }
    m_steps.resize(spread.columns.size());
    std::ranges::transform(spread.columns, m_steps.begin(),
                           [](const auto& column) { return column->figures.step; });
    setCaption(tr("The median, and the bands that hold 50 %, 90 % and all of the values"));
    m_bands->setSpread(spread, scene.color);
    m_bands->setStep(scene.step.step);
    const auto describe = [this, spread](const HeatMap::Cell& cell) {
        const ValueRange bin = spread.binOf(cell.row);
        const QString step = formatCount(m_steps[cell.column]);
        return std::isnan(cell.value) ? tr("Step %1: no finite value").arg(step)
                                      : tr("Step %1: about %2 % of the values lie from %3 to %4")
                                            .arg(step, formatValue(100 * cell.value, 2),
                                                 formatValue(bin.lowest, 3), formatValue(bin.highest, 3));
    };
    m_heatMap->setContent(
        {.grid = spread.shares,
         .scale = ColorScale::fittedTo(spread.shares, ColorScale::Kind::Linear),
         .rowLabel =
             [spread](qint64 row) {
                 return formatValue(std::midpoint(spread.binOf(row).lowest, spread.binOf(row).highest), 2);
             },
         .columnLabel = [this](qint64 column) { return formatCount(m_steps[column]); },
         .describe = describe,
         .note = m_steps.size() < history.measures().size() ? tr("The histograms of %1 of the %2 saved steps")
                                                                  .arg(m_steps.size())
                                                                  .arg(history.measures().size())
                                                            : tr("The histogram of each saved step"),
         .isShare = true});
    m_heatMap->setMarks({}, std::ranges::lower_bound(m_steps, scene.step.step) - m_steps.begin());
}

} // namespace stepwatch
