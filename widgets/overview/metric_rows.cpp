#include "widgets/overview/metric_rows.h"

#include "models/text/numbers.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/overview/sparkline.h"

#include <QGridLayout>

namespace stepwatch {

MetricRows::MetricRows(QWidget* parent) : QWidget(parent) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(theme::kLargeGap);
    grid->setVerticalSpacing(theme::kSmallGap);
    grid->setColumnMinimumWidth(0, 13 * fontMetrics().height());
    grid->setColumnStretch(1, 4);
    grid->setColumnStretch(5, 1);
    grid->addWidget(headingLabel(tr("Metrics")), 0, 0);
    for (int column = 2; const QString& title : {tr("Last"), tr("Best"), tr("At step")}) {
        grid->addWidget(mutedLabel(title), 0, column, Qt::AlignRight);
        grid->setColumnMinimumWidth(column++, 4 * fontMetrics().height());
    }
    for (std::size_t index = 0; index < kMostRows; ++index) {
        const Row& row =
            m_rows.emplace_back(Row{plainLabel(), new Sparkline, plainLabel(), plainLabel(), mutedLabel()});
        const int line = static_cast<int>(index) + 1;
        grid->addWidget(row.name, line, 0);
        grid->addWidget(row.curve, line, 1);
        for (int column = 2; QLabel * label : {row.last, row.best, row.bestStep}) {
            grid->addWidget(label, line, column++, Qt::AlignRight);
        }
        connect(row.curve, &Sparkline::clicked, this, [this, index] {
            const MainMetric& metric = m_metrics.at(index);
            emit chosen(metric.entry.key,
                        metric.best ? metric.best->step : metric.entry.series->highestStep());
        });
    }
}

void MetricRows::setMetrics(const std::vector<MainMetric>& metrics, const QColor& color) {
    constexpr int kDigits = 4;
    m_metrics = metrics;
    setVisible(!metrics.empty());
    for (std::size_t index = 0; const Row& row : m_rows) {
        const bool isUsed = index < metrics.size();
        for (QWidget* cell : std::array<QWidget*, 5>{row.name, row.curve, row.last, row.best, row.bestStep}) {
            cell->setVisible(isUsed);
        }
        const MainMetric metric = isUsed ? metrics[index++] : MainMetric();
        row.name->setText(fontMetrics().elidedText(metric.title.simplified(), Qt::ElideMiddle,
                                                   16 * fontMetrics().height()));
        row.name->setToolTip(plainToolTip(metric.title));
        row.curve->setAccessibleName(tr("Chart of %1").arg(metric.title));
        row.curve->setSeries(metric.entry.series, color);
        row.last->setText(formatValue(metric.last, kDigits));
        row.best->setText(metric.best ? formatValue(metric.best->value, kDigits) : QString());
        row.bestStep->setText(metric.best ? formatCount(metric.best->step) : QString());
    }
}

} // namespace stepwatch
