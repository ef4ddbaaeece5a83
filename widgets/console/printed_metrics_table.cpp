#include "widgets/console/printed_metrics_table.h"

#include "models/text/numbers.h"

#include <QHeaderView>

namespace stepwatch {
namespace {

enum PrintedColumn { PrintedName, PointCount, LastStep, LastValue, ShownName };

} // namespace

PrintedMetricsTable::PrintedMetricsTable(PrintedCorrections corrections)
    : m_corrections(std::move(corrections)) {
    setAccessibleName(tr("Metrics found"));
    setHeaderLabels({tr("Metric"), tr("Points"), tr("Last step"), tr("Last value"), tr("Shown as")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    for (const int column : {PointCount, LastStep, LastValue}) {
        header()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
        headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    header()->moveSection(ShownName, 1);
    header()->setStretchLastSection(false);
    connect(this, &QTreeWidget::itemChanged, this, &PrintedMetricsTable::takeCorrection);
}

void PrintedMetricsTable::showMetrics(QMap<QString, Figures> metrics) {
    for (const QString& name : m_corrections.dropped + m_corrections.renamed.keys()) {
        metrics.insert(name, metrics.value(name));
    }
    QList<QTreeWidgetItem*> items;
    for (const auto& [name, figures] : metrics.asKeyValueRange()) {
        auto* item = items.emplace_back(new QTreeWidgetItem({name}));
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setCheckState(PrintedName, m_corrections.dropped.contains(name) ? Qt::Unchecked : Qt::Checked);
        item->setText(ShownName, m_corrections.renamed.value(name, name));
        if (figures.points > 0) {
            item->setText(PointCount, formatCount(figures.points));
            item->setText(LastStep, formatCount(figures.lastStep));
            item->setText(LastValue, formatValue(figures.lastValue, 7));
        }
        for (const int column : {PointCount, LastStep, LastValue}) {
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        }
    }
    clear();
    addTopLevelItems(items);
}

bool PrintedMetricsTable::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) {
    const bool opensEditor = trigger == AllEditTriggers || editTriggers().testAnyFlag(trigger);
    return opensEditor ? QTreeWidget::edit(index.siblingAtColumn(ShownName), AllEditTriggers, nullptr)
                       : QTreeWidget::edit(index, trigger, event);
}

void PrintedMetricsTable::takeCorrection(const QTreeWidgetItem* item) {
    const QString name = item->text(PrintedName);
    m_corrections.dropped.removeAll(name);
    if (item->checkState(PrintedName) == Qt::Unchecked) {
        m_corrections.dropped << name;
    }
    m_corrections.renamed.remove(name);
    if (const QString shown = item->text(ShownName).trimmed(); !shown.isEmpty() && shown != name) {
        m_corrections.renamed.insert(name, shown);
    }
}

} // namespace stepwatch
