#include "widgets/tensors/history_pages.h"

#include "widgets/charts/band_chart.h"
#include "widgets/charts/chart_grid.h"
#include "widgets/charts/heat_map.h"
#include "widgets/common/labels.h"
#include "widgets/common/numbers.h"
#include "widgets/findings/finding_style.h"
#include "widgets/tensors/reading_bar.h"

#include <QBoxLayout>
#include <QLabel>

#include <numeric>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

using Getter = double (*)(const Figures&);

/// Null if no step has that figure. One that is missing because the tensor is not finite shows as NaN.
SeriesPtr seriesOf(const std::vector<const Figures*>& all, Getter figure) {
    std::vector<Point> points;
    for (const Figures* figures : all) {
        if (const double value = figure(*figures); !std::isnan(value) || !figures->isFinite()) {
            points.push_back({figures->step, Figures::kUnknown, value});
        }
    }
    return std::ranges::any_of(points, [](const Point& point) { return !std::isnan(point.value); })
               ? Track::of(points).series
               : nullptr;
}

std::vector<ChartSpec> chartsOf(const SavedTensor& tensor, const TensorHistory& history,
                                const QColor& color) {
    std::vector<ChartSpec> charts;
    const auto add = [&](const QString& title, const std::vector<std::pair<QString, SeriesPtr>>& lines) {
        ChartSpec chart{tensor.key.tag + u'\n' + title, title};
        for (const auto& [variant, series] : lines) {
            if (series) {
                chart.curves.push_back(
                    {series, lines.size() > 1 ? StatisticsPage::tr("Value") : title, variant, color});
            }
        }
        if (!chart.curves.empty()) {
            charts.push_back(std::move(chart));
        }
    };
    std::vector<const Figures*> read;
    for (const auto& [step, measures] : history.measures()) {
        read.push_back(&measures->figures);
    }
    std::vector<const Figures*> scanned;
    for (std::size_t index = 0; index < tensor.figures.size() && tensor.refs; ++index) {
        scanned.push_back(&tensor.figures[index]);
    }
    const auto addOne = [&](const QString& title, const std::vector<const Figures*>& figures, Getter figure) {
        add(title, {{{}, seriesOf(figures, figure)}});
    };
    const std::vector<const Figures*>& own = scanned.size() >= read.size() ? scanned : read;
    add(StatisticsPage::tr("Value"), {{{}, tensor.number}});
    add(StatisticsPage::tr("Range"),
        {{StatisticsPage::tr("mean"), seriesOf(own, [](const Figures& each) { return each.mean; })},
         {StatisticsPage::tr("maximum"), seriesOf(own, [](const Figures& each) { return each.maximum; })},
         {StatisticsPage::tr("minimum"), seriesOf(own, [](const Figures& each) { return each.minimum; })}});
    addOne(StatisticsPage::tr("L2 norm"), own, [](const Figures& each) { return each.norm; });
    addOne(StatisticsPage::tr("Standard deviation"), own, [](const Figures& each) { return each.deviation; });
    addOne(StatisticsPage::tr("Update ratio"), scanned,
           [](const Figures& each) { return each.updateRatio(); });
    addOne(StatisticsPage::tr("Zeros (%)"), own, [](const Figures& each) { return 100.0 * each.zeroShare; });
    addOne(StatisticsPage::tr("Dead units (%)"), scanned,
           [](const Figures& each) { return 100.0 * each.deadShare; });
    addOne(StatisticsPage::tr("Saturated values (%)"), scanned,
           [](const Figures& each) { return 100.0 * each.saturatedShare; });
    if (!std::ranges::all_of(own, &Figures::isFinite)) {
        addOne(StatisticsPage::tr("Not finite (%)"), own,
               [](const Figures& each) { return 100.0 * each.nonFiniteShare; });
    }
    for (const auto& [operation, series] : tensor.reductions.asKeyValueRange()) {
        add(operation, {{{}, series}});
    }
    return charts;
}

} // namespace

HistoryPage::HistoryPage(TensorHistory& history, QWidget* parent)
    : TensorPage(parent), m_history(history), m_caption(wrappingLabel()), m_error(wrappingLabel()),
      m_reading(new ReadingBar) {
    m_caption->setForegroundRole(QPalette::WindowText);
    m_error->setForegroundRole(QPalette::WindowText);
    auto* top = new QHBoxLayout;
    top->addWidget(m_caption, 1);
    top->addWidget(m_reading, 0, Qt::AlignRight);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(m_error);
    connect(&history, &TensorHistory::changed, this, &HistoryPage::refresh);
    connect(m_reading, &ReadingBar::readingWanted, this,
            [this](bool isWanted) { m_history.setPaused(!isWanted); });
}

void HistoryPage::addContent(QWidget* widget) {
    static_cast<QVBoxLayout*>(layout())->addWidget(widget, 1);
}

void HistoryPage::setCaption(const QString& caption) {
    showStatus(*m_caption, {}, caption);
    m_caption->setVisible(!caption.isEmpty());
}

void HistoryPage::present(const TensorScene& scene) {
    m_scene = scene;
    m_history.follow(scene.query.address.source, *scene.tensor);
    refresh();
}

void HistoryPage::rest() {
    if (std::exchange(m_scene, std::nullopt)) {
        m_history.rest();
    }
}

void HistoryPage::refresh() {
    if (!m_scene) {
        return;
    }
    const auto unread = static_cast<int>(m_history.unreadCount());
    m_reading->setProgress(double(m_history.measures().size()), unread, m_history.isPaused(),
                           tr("%n step(s) unread", nullptr, unread));
    showStatus(*m_error, m_history.error(), {});
    m_error->setVisible(!m_history.error().isEmpty());
    draw(*m_scene, m_history);
}

StatisticsPage::StatisticsPage(TensorHistory& history, QWidget* parent)
    : HistoryPage(history, parent), m_grid(new ChartGrid) {
    m_grid->setObjectName("tensorCharts");
    m_grid->setOptions({.ignoreOutliers = true, .linkZoom = true});
    addContent(m_grid);
}

bool StatisticsPage::isSettled() const {
    return HistoryPage::isSettled() && m_grid->isSettled();
}

void StatisticsPage::draw(const TensorScene& scene, const TensorHistory& history) {
    if (const auto basis =
            std::tuple(scene.tensor->key, scene.diagnosis.tensors, history.measures().size(), scene.color);
        std::exchange(m_basis, basis) != basis) {
        m_charts = chartsOf(*scene.tensor, history, scene.color);
    }
    std::vector<ChartMark> marks = marksOf(scene.diagnosis.findings, scene.tensor->key.tag, palette());
    marks.push_back({scene.step.step, {}, palette().color(QPalette::Highlight)});
    for (ChartSpec& chart : m_charts) {
        chart.marks = marks;
        std::ranges::for_each(marks,
                              [](ChartMark& mark) { mark.label.clear(); }); // the first chart names them
    }
    m_grid->setGroups({{{}, m_charts}});
    setCaption(m_charts.empty() && history.unreadCount() == 0 ? tr("No numbers of this tensor were saved.")
                                                              : QString());
}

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
