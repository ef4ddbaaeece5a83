#include "widgets/profile/share_bars.h"

#include "models/text/numbers.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <numeric>

namespace stepwatch {

namespace {

double totalOf(const ShareBars::Row& row) {
    return std::reduce(row.times.begin(), row.times.end());
}

} // namespace

void ShareBars::setContent(std::vector<Part> parts, std::vector<Row> rows) {
    m_parts = std::move(parts);
    m_rows = std::move(rows);
    QStringList lines;
    std::ranges::transform(m_rows, std::back_inserter(lines),
                           [this](const Row& row) { return describe(row); });
    setAccessibleDescription(lines.join(u'\n'));
    setFixedHeight(static_cast<int>(m_rows.size()) * rowHeight());
    update();
}

int ShareBars::rowHeight() const {
    return fontMetrics().height() + theme::kGap + theme::kSmallGap;
}

QString ShareBars::describe(const Row& row) const {
    QStringList lines{row.name};
    for (std::size_t part = 0; part < m_parts.size(); ++part) {
        lines << QStringLiteral("%1: %2 (%3)")
                     .arg(m_parts[part].name, formatMicroseconds(row.times[part]),
                          formatShare(row.times[part] / totalOf(row)));
    }
    return lines.join(u'\n');
}

void ShareBars::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    int nameWidth = 0;
    for (const Row& row : m_rows) {
        nameWidth = std::max(nameWidth, std::min(fontMetrics().horizontalAdvance(row.name) + 1, width() / 3));
    }
    const int totalWidth = fontMetrics().horizontalAdvance(formatMicroseconds(888'000)) + theme::kLargeGap;
    QRect line(theme::kGap, theme::kSmallGap / 2, width() - 2 * theme::kGap, rowHeight() - theme::kSmallGap);
    for (const Row& row : m_rows) {
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(line, Qt::AlignVCenter,
                         fontMetrics().elidedText(row.name, Qt::ElideMiddle, nameWidth));
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, formatMicroseconds(totalOf(row)));
        const QRectF bar = line.adjusted(nameWidth + theme::kGap, 0, -totalWidth, 0);
        QRectF piece(bar.topLeft(), QSizeF(0, bar.height()));
        for (std::size_t part = 0; part < m_parts.size() && totalOf(row) > 0; ++part) {
            const double share = row.times[part] / totalOf(row);
            piece = {piece.topRight(), QSizeF(share * bar.width(), bar.height())};
            painter.fillRect(piece, m_parts[part].color);
            if (const QString label = formatShare(share);
                fontMetrics().horizontalAdvance(label) + theme::kGap < piece.width()) {
                painter.setPen(qGray(m_parts[part].color.rgb()) > 140 ? Qt::black : Qt::white);
                painter.drawText(piece, Qt::AlignCenter, label);
            }
        }
        line.translate(0, rowHeight());
    }
}

bool ShareBars::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const auto row = static_cast<std::size_t>(help->y() / rowHeight()); row < m_rows.size()) {
        QToolTip::showText(help->globalPos(), plainToolTip(describe(m_rows[row])), this);
    }
    return true;
}

} // namespace stepwatch
