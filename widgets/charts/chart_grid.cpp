#include "widgets/charts/chart_grid.h"

#include "widgets/charts/grid_layout.h"
#include "widgets/charts/scalar_chart.h"
#include "widgets/common/theme.h"

#include <QDeadlineTimer>
#include <QMenu>
#include <QRubberBand>
#include <QScrollBar>
#include <QToolButton>

#include <algorithm>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace stepwatch {
namespace {

/// Charts are drawn this long at a time, with the user's input served in between.
constexpr auto kDrawingSlice = 8ms;

} // namespace

ChartGrid::ChartGrid(QWidget* parent)
    : QAbstractScrollArea(parent), m_dropMark(new QRubberBand(QRubberBand::Rectangle, viewport())) {
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // else its coming and going would change the columns
    verticalScrollBar()->setSingleStep(2 * fontMetrics().height());
    setAccessibleName(tr("Charts"));
}

ChartGrid::~ChartGrid() {
    for (const ScalarChart* widget : std::as_const(m_charts)) {
        widget->disconnect(this); // it is hidden after the members are gone, and would report that
    }
}

void ChartGrid::setGroups(std::vector<ChartGroup> groups) {
    // The cells point into the old groups until they are arranged again.
    const std::vector<ChartGroup> old = std::exchange(m_groups, std::move(groups));
    arrange();
}

void ChartGrid::setOptions(const ChartOptions& options) {
    const ChartOptions old = std::exchange(m_options, options);
    for (Zoom& zoom : m_zooms) { // a range may not exist on the other scale
        zoom = {old.logX == options.logX ? zoom.x : std::nullopt,
                old.logScale == options.logScale ? zoom.y : std::nullopt};
    }
    if (old.logX != options.logX || !options.linkZoom) {
        m_sharedX.reset();
    }
    placeWidgets();
}

void ChartGrid::resetZooms() {
    m_zooms.clear();
    m_sharedX.reset();
}

void ChartGrid::setPointer(const Pointer& pointer) {
    m_pointer = pointer;
    for (ScalarChart* widget : std::as_const(m_charts)) {
        widget->setPointer(pointer);
    }
}

void ChartGrid::setEnlarged(const QString& id) {
    m_enlarged = id;
    arrange();
}

void ChartGrid::setFoldedGroups(const QStringList& titles) {
    m_foldedGroups = titles;
    arrange();
}

void ChartGrid::reveal(const QString& id) {
    for (const ChartGroup& group : m_groups) {
        if (std::ranges::count(group.charts, id, &ChartSpec::id) > 0 &&
            m_foldedGroups.removeAll(group.title) > 0) {
            arrange();
        }
    }
    if (const Cell* cell = cellOf(id)) {
        const int heading = 2 * fontMetrics().height() + theme::kGap;
        QScrollBar* bar = verticalScrollBar();
        bar->setValue(std::min(std::max(bar->value(), cell->rect.bottom() - viewport()->height()),
                               cell->rect.top() - heading));
    }
    if (ScalarChart* widget = chart(id)) {
        widget->setFocus();
    }
}

const ChartGrid::Cell* ChartGrid::cellOf(const QString& id) const {
    const auto found = std::ranges::find_if(
        m_cells, [&id](const Cell& cell) { return cell.chart != nullptr && cell.chart->id == id; });
    return found == m_cells.end() ? nullptr : &*found;
}

Zoom ChartGrid::zoomOf(const QString& id) const {
    const Zoom own = m_zooms.value(id);
    return {m_options.linkZoom ? m_sharedX : own.x, own.y};
}

void ChartGrid::noteZoom(const QString& id, const Zoom& zoom) {
    m_zooms.insert(id, zoom);
    if (m_options.linkZoom && std::exchange(m_sharedX, zoom.x) != zoom.x) {
        placeWidgets();
    }
}

void ChartGrid::obey(ScalarChart& chart, ChartCommand command) {
    const QString id = chart.spec().id;
    if (command == ChartCommand::Enlarge) {
        setEnlarged(m_enlarged == id ? QString() : id);
        reveal(id);
    } else if (command == ChartCommand::ShowMenu) {
        showMenu(chart);
    } else if (command == ChartCommand::Copy) {
        chart.snapshot().copy(ChartExport::Format::Png, this,
                              [this](const Announcement& message) { emit announced(message); });
    } else if (command == ChartCommand::Pin) {
        emit pinToggled(id);
    } else if (const Cell* cell = cellOf(id)) {
        const std::vector<ChartSpec>& row = cell->group->charts;
        if (const auto place = cell->chart - row.data() + (command == ChartCommand::MoveLater ? 1 : -1);
            place >= 0 && place < std::ssize(row)) {
            emit moved(id, QString(row[place].id));
            reveal(id);
        }
    }
}

void ChartGrid::showMenu(ScalarChart& chart) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QString id = chart.spec().id;
    const auto add = [&](const QString& text, ChartCommand command) {
        menu->addAction(text, this, [this, id, command] {
            if (ScalarChart* widget = m_charts.value(id)) {
                obey(*widget, command);
            }
        });
    };
    add(m_enlarged == id ? tr("&Back to all charts\tEnter") : tr("&Enlarge\tEnter"), ChartCommand::Enlarge);
    if (const std::optional<bool> isPinned = chart.spec().isPinned) {
        add(*isPinned ? tr("Un&pin\tP") : tr("&Pin to the top\tP"), ChartCommand::Pin);
        add(tr("Move e&arlier\tCtrl+Left"), ChartCommand::MoveEarlier);
        add(tr("Move &later\tCtrl+Right"), ChartCommand::MoveLater);
    }
    emit menuOpening(menu, id);
    menu->addSeparator();
    chart.snapshot().addTo(*menu, this, [this](const Announcement& message) { emit announced(message); });
    menu->popup(chart.underMouse() ? QCursor::pos() : chart.mapToGlobal(chart.rect().center()));
}

void ChartGrid::carry(const QString& id, const std::optional<QPoint>& position, bool isDropped) {
    const Cell* own = cellOf(id);
    const ScalarChart* target = nullptr;
    for (const ScalarChart* widget : std::as_const(m_charts)) {
        const Cell* cell =
            position && widget->geometry().contains(*position) ? cellOf(widget->spec().id) : nullptr;
        if (cell != nullptr && own != nullptr && cell != own &&
            (cell->group == own->group || widget->spec().isPinned == true)) {
            target = widget;
        }
    }
    m_dropMark->setVisible(target != nullptr && !isDropped);
    if (target != nullptr) {
        m_dropMark->setGeometry(target->geometry());
        m_dropMark->raise();
        if (isDropped) {
            emit moved(id, QString(target->spec().id));
        }
    }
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
    for (const ChartGroup& group : std::span(m_groups).first(m_enlarged.isEmpty() ? 0 : m_groups.size())) {
        if (const auto spec = std::ranges::find(group.charts, m_enlarged, &ChartSpec::id);
            spec != group.charts.end()) {
            m_scrollBeforeEnlarging = m_scrollBeforeEnlarging.value_or(bar->value());
            m_cells = {
                {viewport()->rect().adjusted(theme::kGap, theme::kGap, 0, -theme::kGap), &group, &*spec}};
            bar->setRange(0, 0);
            placeWidgets();
            return;
        }
    }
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
    int scrolled = std::exchange(m_scrollBeforeEnlarging, std::nullopt).value_or(bar->value());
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
    m_chartsAreCostly ? m_fillTimer.start() : fillCharts();
}

void ChartGrid::fillCharts() {
    for (const QDeadlineTimer deadline(kDrawingSlice); !m_unfilled.isEmpty() && !deadline.hasExpired();) {
        const ChartSpec& spec = *m_cells[m_unfilled.takeFirst()].chart;
        ScalarChart* widget = m_charts.value(spec.id);
        ChartOptions options = m_options;
        options.isEnlarged = m_scrollBeforeEnlarging.has_value();
        widget->setContent(m_source ? m_source(spec.id) : spec, options, zoomOf(spec.id));
        widget->setPointer(m_pointer);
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
            [this, widget](const Zoom& zoom) { noteZoom(QString(widget->spec().id), zoom); });
    connect(widget, &ScalarChart::commanded, this,
            [this, widget](ChartCommand command) { obey(*widget, command); });
    connect(widget, &ScalarChart::carriedTo, this,
            [this, widget](const std::optional<QPoint>& position, bool isDropped) {
                carry(QString(widget->spec().id), position, isDropped);
            });
    connect(widget, &ScalarChart::pointed, this, [this](const Pointer& pointer) {
        const bool isAnotherRun = pointer.runIds != m_pointer.runIds;
        setPointer(pointer);
        if (pointer.x) {
            emit pointedAt(*pointer.x);
        }
        if (isAnotherRun) {
            emit highlighted(pointer.runIds);
        }
    });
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
            if (!m_foldedGroups.removeOne(button->accessibleName())) {
                m_foldedGroups << button->accessibleName();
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
