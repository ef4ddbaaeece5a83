#include "widgets/charts/heat_map.h"

#include "models/text/numbers.h"
#include "widgets/charts/axis_ticks.h"
#include "widgets/common/elision.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

constexpr int kBarWidth = 12;
constexpr int kShortestDrag = 8;

int barRoom(const QFontMetrics& metrics) {
    return 2 * theme::kLargeGap + kBarWidth + metrics.horizontalAdvance(u"-0.00025"_s);
}

/// The first entry of the table that falls into this one of `cells`.
qint64 firstEntryOf(qint64 cell, qint64 cells, const CellRange& range) {
    return range.first + (cell * range.count + cells - 1) / cells;
}

/// 1, 2, 5, 10…
qint64 roundStride(double least) {
    qint64 stride = 1;
    for (int turn = 0; double(stride) < least; ++turn) {
        stride = turn % 3 == 1 ? stride / 2 * 5 : stride * 2;
    }
    return stride;
}

} // namespace

HeatMap::HeatMap(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(260, 90);
}

void HeatMap::setContent(Content content) {
    const bool isOtherSize =
        content.grid.rows() != m_content.grid.rows() || content.grid.columns() < m_content.grid.columns();
    m_content = std::move(content);
    const CellGrid& grid = m_content.grid;
    m_image = QImage(static_cast<int>(grid.columns()), static_cast<int>(grid.rows()), QImage::Format_ARGB32);
    for (int row = 0; row < m_image.height(); ++row) {
        auto* line = reinterpret_cast<QRgb*>(m_image.scanLine(row));
        for (int column = 0; column < m_image.width(); ++column) {
            line[column] = grid.at(row, column) ? m_content.scale.colorOf(grid.at(row, column)->value) : 0;
        }
    }
    if (isOtherSize || grid.isEmpty()) {
        m_cursor.reset();
        m_dragStart.reset();
    }
    setAccessibleDescription(m_content.note);
    arrange();
}

void HeatMap::setMarks(std::optional<qint64> row, std::optional<qint64> column) {
    m_markedRow = row;
    m_markedColumn = column;
    update();
}

int HeatMap::mostLabelWidth(bool hasNamedRows) const {
    return hasNamedRows ? width() / 3 : fontMetrics().horizontalAdvance(u"000000000"_s);
}

QSize HeatMap::capacity(bool hasNamedRows) const {
    const QSize room(width() - mostLabelWidth(hasNamedRows) - barRoom(fontMetrics()) - theme::kLargeGap,
                     height() - 4 * fontMetrics().height());
    return (room / 2).expandedTo({16, 16});
}

void HeatMap::arrange() {
    const CellGrid& grid = m_content.grid;
    const int line = fontMetrics().height();
    const int top = line + theme::kGap;
    int areaHeight = height() - top - line - theme::kGap;
    if (m_content.hasNamedRows) {
        areaHeight =
            static_cast<int>(std::min<qint64>(areaHeight, std::max<qint64>(grid.rows(), 4) * 5 * line / 2));
    }
    m_labelStride = roundStride(double(grid.rows()) * line * (m_content.hasNamedRows ? 0.9 : 1.6) /
                                std::max(areaHeight, 1));
    int labelWidth = 0;
    QStringList labels;
    for (qint64 row = 0; row < grid.rows() && !grid.isEmpty(); row += m_labelStride) {
        labels << m_content.rowLabel(firstEntryOf(row, grid.rows(), grid.window().rows));
        labelWidth = std::max(labelWidth, fontMetrics().horizontalAdvance(labels.back()) + 2);
    }
    labelWidth = std::min(labelWidth, mostLabelWidth(m_content.hasNamedRows));
    m_labels.clear();
    for (const QString& label : std::as_const(labels)) {
        m_labels << elideAmong(label, labels, fontMetrics(), labelWidth);
    }
    const int left = labelWidth + theme::kLargeGap;
    m_area = {left, top, width() - left - barRoom(fontMetrics()), areaHeight};
    update();
}

QPoint HeatMap::cellAt(const QPointF& position) const {
    const QPointF inside = position - m_area.topLeft();
    return {
        std::clamp(static_cast<int>(inside.x() * m_image.width() / m_area.width()), 0, m_image.width() - 1),
        std::clamp(static_cast<int>(inside.y() * m_image.height() / m_area.height()), 0,
                   m_image.height() - 1)};
}

QRectF HeatMap::rectOfCell(const QPoint& cell) const {
    const QSizeF size(double(m_area.width()) / m_image.width(), double(m_area.height()) / m_image.height());
    return {m_area.topLeft() + QPointF(cell.x() * size.width(), cell.y() * size.height()), size};
}

QRectF HeatMap::rectOf(qint64 row, qint64 column) const {
    return rectOfCell(
        {static_cast<int>(m_content.grid.columnOf(column)), static_cast<int>(m_content.grid.rowOf(row))});
}

CellWindow HeatMap::windowOf(const QRect& cells) const {
    const CellGrid& grid = m_content.grid;
    const auto rangeOf = [](int first, int last, qint64 count, const CellRange& range) {
        return CellRange{firstEntryOf(first, count, range),
                         firstEntryOf(last + 1, count, range) - firstEntryOf(first, count, range)};
    };
    return {rangeOf(cells.top(), cells.bottom(), grid.rows(), grid.window().rows),
            rangeOf(cells.left(), cells.right(), grid.columns(), grid.window().columns)};
}

std::optional<HeatMap::Cell> HeatMap::cursorCell() const {
    return m_cursor ? m_content.grid.at(m_cursor->y(), m_cursor->x()) : std::nullopt;
}

void HeatMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    theme::paintFocus(painter, *this, rect());
    const std::optional<Cell> pointed = cursorCell();
    painter.setPen(pointed ? palette().color(QPalette::Text) : theme::mutedText(palette()));
    if (m_content.grid.isEmpty()) {
        painter.drawText(rect().marginsRemoved(QMargins() + theme::kLargeGap),
                         Qt::AlignCenter | Qt::TextWordWrap, m_content.note);
        return;
    }
    painter.drawText(QRect(0, 0, width(), fontMetrics().height()), Qt::AlignLeft,
                     fontMetrics().elidedText(pointed ? m_content.describe(*pointed) : m_content.note,
                                              pointed ? Qt::ElideMiddle : Qt::ElideRight, width()));
    painter.fillRect(m_area, QBrush(theme::hairline(palette()), Qt::BDiagPattern));
    painter.drawImage(m_area, m_image);
    for (int row = 1;
         m_content.hasNamedRows && m_area.height() >= 8 * m_image.height() && row < m_image.height(); ++row) {
        painter.fillRect(QRect(m_area.left(), qRound(rectOfCell({0, row}).top()), m_area.width(), 1),
                         palette().base());
    }
    paintLabels(painter);
    paintColorBar(painter);
    paintMarks(painter);
}

void HeatMap::paintLabels(QPainter& painter) const {
    const CellGrid& grid = m_content.grid;
    const int line = fontMetrics().height();
    const int room = m_area.left() - theme::kLargeGap;
    painter.setPen(m_content.hasNamedRows ? palette().color(QPalette::Text) : theme::mutedText(palette()));
    for (qsizetype index = 0; index < m_labels.size(); ++index) {
        const double middle = rectOfCell({0, static_cast<int>(index * m_labelStride)}).center().y();
        painter.drawText(QRectF(0, middle - line / 2.0, room + theme::kSmallGap, line),
                         Qt::AlignRight | Qt::AlignVCenter, m_labels[index]);
    }
    painter.setPen(theme::mutedText(palette()));
    const CellRange& columns = grid.window().columns;
    const int widest =
        fontMetrics().horizontalAdvance(m_content.columnLabel(columns.end() - 1)) + 2 * theme::kLargeGap;
    const qint64 stride = roundStride(double(columns.count) * widest / std::max(m_area.width(), 1));
    for (qint64 column = (columns.first + stride - 1) / stride * stride; column < columns.end();
         column += stride) {
        painter.drawText(QRectF(rectOf(grid.window().rows.first, column).center().x() - widest / 2.0,
                                m_area.bottom() + theme::kGap, widest, line),
                         Qt::AlignCenter, m_content.columnLabel(column));
    }
}

void HeatMap::paintColorBar(QPainter& painter) const {
    const ColorScale& scale = m_content.scale;
    const int line = fontMetrics().height();
    QRect bar(m_area.right() + theme::kLargeGap, m_area.top(), kBarWidth, m_area.height());
    const auto label = [&](double y, const QString& text) {
        painter.drawText(QRectF(bar.right() + theme::kGap, y - line / 2.0, width(), line), Qt::AlignVCenter,
                         text);
    };
    for (const auto& [isThere, value] : {std::pair(scale.hasNan, std::nan("")),
                                         {scale.hasInfinity, std::numeric_limits<double>::infinity()}}) {
        if (isThere) {
            painter.fillRect(QRect(bar.topLeft(), QSize(kBarWidth, kBarWidth)), QColor(scale.colorOf(value)));
            label(bar.top() + kBarWidth / 2.0, std::isnan(value) ? u"NaN"_s : u"±Inf"_s);
            bar.setTop(bar.top() + line + theme::kGap);
        }
    }
    if (!scale.hasFinite) {
        return;
    }
    for (int y = 0; y < bar.height(); ++y) {
        painter.fillRect(bar.left(), bar.bottom() - y, kBarWidth, 1,
                         QColor(scale.colorAt(double(y) / bar.height())));
    }
    const double factor = m_content.isShare ? 100 : 1;
    const Ticks ticks =
        ticksFor({scale.range.lowest * factor, scale.range.highest * factor},
                 scale.kind == ColorScale::Kind::Logarithmic ? Scale::Logarithmic : Scale::Linear,
                 std::max(bar.height() / line / 2, 2));
    for (qsizetype index = 0; index < ticks.positions.size(); ++index) {
        label(bar.bottom() - scale.shareOf(ticks.positions[index] / factor) * bar.height(),
              m_content.isShare ? tr("%1 %").arg(ticks.labels[index]) : ticks.labels[index]);
    }
}

void HeatMap::paintMarks(QPainter& painter) const {
    const CellWindow& window = m_content.grid.window();
    const QColor accent = palette().color(QPalette::Highlight);
    if (m_markedRow && window.rows.contains(*m_markedRow)) {
        const QRectF cell = rectOf(*m_markedRow, window.columns.first);
        painter.fillRect(QRectF(m_area.left() - 6, cell.top(), 4, std::max(cell.height(), 4.0)), accent);
    }
    if (m_markedColumn && window.columns.contains(*m_markedColumn)) {
        const QRectF cell = rectOf(window.rows.first, *m_markedColumn);
        painter.fillRect(QRectF(cell.left(), m_area.bottom() + 3, std::max(cell.width(), 4.0), 4), accent);
    }
    if (m_cursor) {
        const QRectF box = rectOfCell(*m_cursor) |
                           rectOfCell(m_dragStart && m_content.canZoom ? cellAt(*m_dragStart) : *m_cursor);
        painter.setPen(Qt::white);
        painter.drawRect(box.adjusted(-1, -1, 0, 0));
        painter.setPen(Qt::black);
        painter.drawRect(box.adjusted(-2, -2, 1, 1));
    }
}

void HeatMap::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
    emit resized();
}

void HeatMap::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton) {
        emit zoomed({});
    } else if (!m_content.grid.isEmpty() && m_area.contains(event->pos())) {
        m_dragStart = event->position();
        m_cursor = cellAt(*m_dragStart);
    }
}

void HeatMap::mouseMoveEvent(QMouseEvent* event) {
    const bool isInside = !m_content.grid.isEmpty() && (m_dragStart || m_area.contains(event->pos()));
    m_cursor = isInside ? std::optional(cellAt(event->position())) : std::nullopt;
    update();
}

void HeatMap::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<QPointF> start = std::exchange(m_dragStart, std::nullopt);
    update();
    if (start && (event->position() - *start).manhattanLength() >= kShortestDrag) {
        emit zoomed(windowOf(QRect::span(cellAt(*start), cellAt(event->position()))));
    } else if (const std::optional<Cell> cell = cursorCell(); start && cell) {
        emit chosen(cell->row, cell->column);
    }
}

void HeatMap::leaveEvent(QEvent* /*event*/) {
    m_cursor.reset();
    update();
}

void HeatMap::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPoint move(key == Qt::Key_Right  ? 1
                      : key == Qt::Key_Left ? -1
                                            : 0,
                      key == Qt::Key_Down ? 1
                      : key == Qt::Key_Up ? -1
                                          : 0);
    const QRect all = m_image.rect();
    if (key == Qt::Key_0 || key == Qt::Key_Escape || key == Qt::Key_Minus) {
        emit zoomed({});
    } else if (!move.isNull() && !all.isEmpty()) {
        const QPoint next = m_cursor
                                ? *m_cursor + move * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1)
                                : QPoint();
        m_cursor = {std::clamp(next.x(), 0, all.right()), std::clamp(next.y(), 0, all.bottom())};
        setAccessibleDescription(cursorCell() ? m_content.describe(*cursorCell()) : QString());
        update();
    } else if (m_cursor && (key == Qt::Key_Plus || key == Qt::Key_Equal)) {
        const QPoint reach(all.width() / 4, all.height() / 4);
        emit zoomed(windowOf(QRect(*m_cursor - reach, *m_cursor + reach) & all));
    } else if (const std::optional<Cell> cell = cursorCell();
               cell && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit chosen(cell->row, cell->column);
    } else {
        event->ignore();
    }
}

} // namespace stepwatch
