#include "widgets/charts/legend.h"

#include "widgets/common/theme.h"

#include <QPainter>

using namespace Qt::StringLiterals;

namespace stepwatch {

int paintLegend(QPainter* painter, const std::vector<LegendEntry>& entries, const QRect& area, int mostRows,
                const QFont& font, const QColor& textColor) {
    constexpr int kSampleWidth = 22;
    const QFontMetrics metrics(font);
    const int rowHeight = metrics.height() + theme::kSmallGap;
    const int width = area.width() - metrics.horizontalAdvance(u"+0000"_s);
    int row = 0;
    int left = 0;
    const auto write = [&](const QString& text, int indent) {
        painter->setFont(font);
        painter->setPen(textColor);
        painter->drawText(area.left() + left + indent, area.top() + row * rowHeight + metrics.ascent(), text);
    };
    for (auto rest = std::ssize(entries); const LegendEntry& entry : entries) {
        const QString name = metrics.elidedText(entry.name.simplified(), Qt::ElideMiddle,
                                                width - kSampleWidth - theme::kSmallGap);
        const int needed = kSampleWidth + theme::kSmallGap + metrics.horizontalAdvance(name);
        if (left > 0 && left + needed > width) {
            if (row + 1 == mostRows) {
                painter != nullptr ? write(Legend::tr("+%1").arg(rest), 0) : void();
                break;
            }
            ++row;
            left = 0;
        }
        if (painter != nullptr) {
            const QPoint start(area.left() + left, area.top() + row * rowHeight + metrics.height() / 2);
            painter->setPen(QPen(entry.color, 2, entry.style, Qt::FlatCap));
            painter->drawLine(start, start + QPoint(kSampleWidth, 0));
            write(name, kSampleWidth + theme::kSmallGap);
        }
        left += needed + theme::kLargeGap;
        --rest;
    }
    return (row + 1) * rowHeight;
}

void Legend::setEntries(std::vector<LegendEntry> entries) {
    setHidden(entries.empty());
    if (entries != m_entries) {
        m_entries = std::move(entries);
        setFixedHeight(layOut(nullptr));
        update();
    }
}

int Legend::layOut(QPainter* painter) const {
    return paintLegend(painter, m_entries, rect().adjusted(theme::kLargeGap, 0, 0, 0), 3, font(),
                       palette().color(QPalette::Text));
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    layOut(&painter);
}

void Legend::resizeEvent(QResizeEvent* /*event*/) {
    setFixedHeight(layOut(nullptr));
}

} // namespace stepwatch
