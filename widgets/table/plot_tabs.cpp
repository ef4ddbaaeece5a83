#include "widgets/table/plot_tabs.h"

#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/table/parallel_chart.h"
#include "widgets/table/scatter_panel.h"

#include <QBoxLayout>
#include <QStackedLayout>
#include <QTabBar>

namespace stepwatch {

PlotTabs::PlotTabs(const RunTableModel& model, QWidget* parent)
    : QWidget(parent), m_tabs(new QTabBar), m_hint(yieldingLabel()), m_pages(new QStackedLayout),
      m_parallel(new ParallelChart), m_scatter(new ScatterPanel(model)) {
    m_tabs->setObjectName("tablePlots");
    m_tabs->setAccessibleName(tr("Kind of plot"));
    m_tabs->setDrawBase(false);
    m_tabs->addTab(tr("Parallel coordinates"));
    m_tabs->addTab(tr("Scatter plot"));
    m_hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 0, theme::kGap, 0);
    row->addWidget(m_tabs);
    row->addWidget(m_hint, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(row);
    layout->addLayout(m_pages, 1);
    m_pages->addWidget(m_parallel);
    m_pages->addWidget(m_scatter);
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) { emit chosen(index == 1); });
}

void PlotTabs::showScatter(bool shows) {
    const QSignalBlocker notByUser(m_tabs);
    m_tabs->setCurrentIndex(shows ? 1 : 0);
    m_pages->setCurrentIndex(shows ? 1 : 0);
}

void PlotTabs::setHint(const QString& text) {
    m_hint->setText(text);
}

} // namespace stepwatch
