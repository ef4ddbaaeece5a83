#include "widgets/charts/chart_grid.h"

#include "widgets/charts/grid_layout.h"
#include "widgets/charts/scalar_chart.h"
#include "widgets/common/theme.h"

#include <QDeadlineTimer>
#include <QScrollBar>
#include <QToolButton>

#include <algorithm>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace stepwatch {
namespace {

/// Charts are drawn this long at a time, with the user's input served in between.
constexpr auto kDrawingSlice = 15ms;

} // namespace

ChartGrid::ChartGrid(QWidget* parent) : QAbstractScrollArea(parent) {
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // else its coming and going would change the columns
    verticalScrollBar()->setSingleStep(2 * fontMetrics().height());
    m_fillTimer.setSingleShot(true);
    connect(&m_fillTimer, &QTimer::timeout, this, &ChartGrid::fillCharts);
}

void ChartGrid::setGroups(std::vector<ChartGroup> groups) {
    // The cells point into the old groups until they are arranged again.
    const std::vector<ChartGroup> old = std::exchange(m_groups, std::move(groups));
    arrange();
}

void ChartGrid::setOptions(const ChartOptions& options) {
    if (std::exchange(m_options, options).logScale != options.logScale) {
        for (Zoom& zoom : m_zooms) {
            zoom.y.reset(); // it may not exist on the other scale
        }
    }
    placeWidgets();
}

bool ChartGrid::isSettled() const {
    return m_unfilled.isEmpty() && std::ranges::all_of(m_charts, &ScalarChart::isSettled);
}

void ChartGrid::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void ChartGrid::showEvent(QShowEvent* /*event*/) {
    arrange();
}

void ChartGrid::scrollContentsBy(int /*dx*/, int /*dy*/) {
    placeWidgets();
}

void ChartGrid::arrange() {
    QScrollBar* bar = verticalScrollBar();
    const std::span<const Cell> inView = cellsInView();
    const auto anchor = std::ranges::find_if(inView, [](const Cell& cell) { return cell.chart != nullptr; });
    const bool isAnchored = bar->value() > 0 && anchor != inView.end();
    const QString anchorId = isAnchored ? anchor->chart->id : QString();
    const int anchorOffset = isAnchored ? bar->value() - anchor->rect.top() : 0;

    std::vector<GroupShape> shapes;
    std::ranges::transform(m_groups, std::back_inserter(shapes), [this](const ChartGroup& group) {
        return GroupShape{!group.title.isEmpty(),
                          m_foldedGroups.contains(group.title) ? 0 : static_cast<int>(group.charts.size())};
    });
    m_cells.clear();
    int scrolled = bar->value();
    for (const GridCell& placed : layOutGrid(shapes, viewport()->size(), fontMetrics().height())) {
        const ChartGroup& group = m_groups[placed.group];
        const ChartSpec* spec = placed.chart == GridCell::kHeading ? nullptr : &group.charts[placed.chart];
        m_cells.push_back({placed.rect, &group, spec});
        if (isAnchored && spec != nullptr && spec->id == anchorId) {
            scrolled = placed.rect.top() + anchorOffset;
        }
    }
    const int bottom = m_cells.empty() ? 0 : m_cells.back().rect.bottom() + theme::kGap;
    bar->setPageStep(viewport()->height());
    bar->setRange(0, std::max(0, bottom - viewport()->height()));
    bar->setValue(scrolled);
    placeWidgets();
}

std::span<const ChartGrid::Cell> ChartGrid::cellsInView() const {
    const int top = verticalScrollBar()->value();
    return {std::ranges::lower_bound(m_cells, top, {}, [](const Cell& cell) { return cell.rect.bottom(); }),
            std::ranges::lower_bound(m_cells, top + viewport()->height(), {},
                                     [](const Cell& cell) { return cell.rect.top(); })};
}

void ChartGrid::placeWidgets() {
    const std::span<const Cell> inView = cellsInView();
    QHash<QString, ScalarChart*> leaving = std::exchange(m_charts, {});
    for (const Cell& cell : inView) {
        if (ScalarChart* kept = cell.chart != nullptr ? leaving.take(cell.chart->id) : nullptr) {
            m_charts.insert(cell.chart->id, kept);
        }
    }
    for (ScalarChart* spare : std::as_const(leaving)) {
        if (spare->hasFocus()) { // hiding it would hand the focus to whatever comes next
            setFocus();
        }
        spare->hide();
        spare->setContent({}, {}, {});
        m_spareCharts.push_back(spare);
    }
    // Those that were still waiting go first, so that a steady stream of data starves none.
    const QList<std::size_t> waiting = std::exchange(m_unfilled, {});
    std::size_t headings = 0;
    for (const Cell& cell : inView) {
        const QRect rect = cell.rect.translated(0, -verticalScrollBar()->value());
        if (cell.chart == nullptr) {
            placeHeading(headings++, cell, rect);
            continue;
        }
        ScalarChart*& widget = m_charts[cell.chart->id];
        widget = widget != nullptr ? widget : takeChart();
        widget->setGeometry(rect);
        m_unfilled << static_cast<std::size_t>(&cell - m_cells.data());
    }
    std::ranges::stable_partition(m_unfilled, [&](std::size_t cell) { return waiting.contains(cell); });
    for (; headings < m_headings.size(); ++headings) {
        m_headings[headings]->hide();
    }
    fillCharts();
}

void ChartGrid::fillCharts() {
    for (const QDeadlineTimer deadline(kDrawingSlice); !m_unfilled.isEmpty() && !deadline.hasExpired();) {
        const ChartSpec& spec = *m_cells[m_unfilled.takeFirst()].chart;
        ScalarChart* widget = m_charts.value(spec.id);
        widget->setContent(spec, m_options, m_zooms.value(spec.id));
        widget->show();
    }
    if (!m_unfilled.isEmpty()) {
        m_fillTimer.start();
    }
}

ScalarChart* ChartGrid::takeChart() {
    if (!m_spareCharts.empty()) {
        ScalarChart* spare = m_spareCharts.back();
        m_spareCharts.pop_back();
        return spare;
    }
    auto* widget = new ScalarChart(viewport());
    widget->hide();
    connect(widget, &ScalarChart::zoomChanged, this,
            [this, widget](const Zoom& zoom) { m_zooms.insert(widget->spec().id, zoom); });
    return widget;
}

void ChartGrid::placeHeading(std::size_t number, const Cell& cell, const QRect& rect) {
    if (number == m_headings.size()) {
        auto* button = m_headings.emplace_back(new QToolButton(viewport()));
        QFont bold = font();
        bold.setBold(true);
        button->setFont(bold);
        button->setAutoRaise(true);
        button->setIconSize({10, 10});
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        connect(button, &QToolButton::clicked, this, [this, button] {
            if (!m_foldedGroups.remove(button->accessibleName())) {
                m_foldedGroups.insert(button->accessibleName());
            }
            arrange();
        });
    }
    QToolButton* button = m_headings[number];
    const QString& title = cell.group->title;
    const bool isFolded = m_foldedGroups.contains(title);
    QString text = button->fontMetrics()
                       .elidedText(title.simplified(), Qt::ElideMiddle, rect.width() * 3 / 4)
                       .replace(u'&', u"&&"_s);
    button->setText(isFolded ? u"%1 (%2)"_s.arg(text, QString::number(cell.group->charts.size())) : text);
    button->setAccessibleName(title);
    button->setArrowType(isFolded ? Qt::RightArrow : Qt::DownArrow);
    button->setGeometry(
        {rect.topLeft(), QSize(button->sizeHint().width(), rect.height() - theme::kSmallGap)});
    button->show();
}

} // namespace stepwatch
