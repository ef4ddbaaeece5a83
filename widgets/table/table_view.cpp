#include "widgets/table/table_view.h"

#include "models/compare/table_text.h"
#include "widgets/common/name_picker.h"
#include "widgets/common/run_filter_box.h"
#include "widgets/common/saving.h"
#include "widgets/common/view_registry.h"
#include "widgets/metrics/grouping_panel.h"
#include "widgets/table/difference_panel.h"
#include "widgets/table/parallel_chart.h"
#include "widgets/table/plot_tabs.h"
#include "widgets/table/run_table.h"
#include "widgets/table/scatter_panel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QMenu>
#include <QSplitter>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using Column = RunTableModel::Column;

std::array<std::pair<Statistic, QString>, 3> statistics() {
    return {{{Statistic::Last, TableView::tr("&Last value")},
             {Statistic::Lowest, TableView::tr("M&inimum")},
             {Statistic::Highest, TableView::tr("M&aximum")}}};
}

QToolButton* createMenuButton(const QString& text) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setMenu(new QMenu(button));
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace

TableView::TableView(RunSet& runs, QWidget* parent)
    : RunView(parent), m_runs(runs), m_model(new RunTableModel(this)), m_table(new RunTable(*m_model)),
      m_plots(new PlotTabs(*m_model)), m_differences(new DifferencePanel),
      m_onlyDiffering(new QCheckBox(tr("Only columns that &differ"))), m_group(new QToolButton) {
    createControls();
    auto* below = new QSplitter;
    below->addWidget(m_plots);
    below->addWidget(m_differences);
    below->setSizes({450, 550});
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_table);
    splitter->addWidget(below);
    splitter->setCollapsible(0, false);
    splitter->setSizes({540, 460});
    setContent(splitter);
    showContent();

    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    m_table->addAction(tr("Show &only the selected runs"), this, &TableView::showOnlySelected)
        ->setObjectName("showOnlyRows");
    QHeaderView* header = m_table->horizontalHeader();
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(header, &QHeaderView::sectionClicked, this, &TableView::sortBy);
    connect(header, &QWidget::customContextMenuRequested, this, [this, header](const QPoint& position) {
        showMenu({}, header->logicalIndexAt(position), header->mapToGlobal(position));
    });
    // The keyboard cannot reach the header, so a cell's menu has what its column's has.
    connect(m_table, &QWidget::customContextMenuRequested, this, [this](const QPoint& position) {
        showMenu(m_table->actions(), m_table->currentIndex().column(),
                 m_table->viewport()->mapToGlobal(position));
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &TableView::showSelection, Qt::QueuedConnection);
    connect(
        m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
        [this] {
            if (const QSet<QString> paths = selectedPaths(); !paths.isEmpty() && isVisible()) {
                emit runsSelected(paths);
            }
        },
        Qt::QueuedConnection);
    connect(m_model, &RunTableModel::refreshed, this, [this] {
        if (m_runs.rows().size() <= kMostRunsAtOnce) {
            showPlots();
            return;
        }
        showSelection();
        emit colorsChanged();
        m_plotTimer.start(std::chrono::milliseconds(50)); // in a turn of its own
    });
    connect(m_model, &RunTableModel::refreshed, this, &TableView::showSortMark);
    m_plotTimer.setSingleShot(true);
    connect(&m_plotTimer, &QTimer::timeout, this, &TableView::showPlots);
    connect(m_model, &RunTableModel::grown, this, [this] {
        if (!m_plotTimer.isActive()) {
            m_plotTimer.start(std::chrono::milliseconds(m_runs.size()));
        }
    });
    connect(m_model, &QAbstractItemModel::rowsMoved, this, &TableView::showSelection); // dots know their rows
    connectPlots();
}

void TableView::connectPlots() {
    connect(m_plots->parallel(), &ParallelChart::plotted, this, [this] {
        m_plots->showScatter(m_settings.showsScatter.value_or(m_plots->parallel()->plot().hparamCount() < 2));
        showSelection();
    });
    connect(m_plots, &PlotTabs::chosen, this, [this](bool showsScatter) {
        m_settings.showsScatter = showsScatter;
        applySettings();
    });
    connect(m_plots->scatter(), &ScatterPanel::clicked, this, &TableView::selectRow);
    connect(m_plots->scatter(), &ScatterPanel::axesChosen, this, [this](const QString& x, const QString& y) {
        m_settings.scatterX = x;
        m_settings.scatterY = y;
        applySettings();
    });
    connect(m_plots->parallel(), &ParallelChart::filterChosen, &m_runs, &RunSet::setFilter);
    connect(m_plots->parallel(), &ParallelChart::pointed, this, &RunView::highlighted);
    connect(m_plots->parallel(), &ParallelChart::clicked, this,
            [this](const QString& runId, Qt::KeyboardModifiers modifiers) {
                for (int row = 0; row < m_model->rowCount(); ++row) {
                    if (m_model->rowAt(row).runIds().contains(runId)) {
                        selectRow(row, modifiers);
                    }
                }
            });
}

void TableView::createControls() {
    QToolButton* add = createMenuButton(tr("&Add a metric"));
    for (const auto& [statistic, text] : statistics()) {
        add->menu()
            ->addAction(text + u'…', this,
                        [this, add, chosen = statistic] {
                            NamePicker::popUp(add, m_model->seriesNames(),
                                              [this, chosen](const QString& name) {
                                                  replaceMetric({}, MetricColumn{name, chosen});
                                              });
                        })
            ->setObjectName("addMetric" + std::to_string(static_cast<int>(statistic)));
    }
    auto* filter =
        new RunFilterBox(m_runs, "tableFilter", tr("Filter, as in lr < 0.05 and state = finished"));
    setFocusProxy(filter);
    m_onlyDiffering->setObjectName("onlyDiffering");
    m_group->setObjectName("groupRows");
    m_group->setText(tr("Gro&up…"));
    m_group->setToolTip(tr("Average runs, such as the seeds of one setting"));
    m_group->setCheckable(true);
    m_onlyDiffering->setMinimumHeight(m_group->sizeHint().height());
    controls()->addWidget(filter, 1, Qt::AlignTop);
    for (QWidget* control :
         std::initializer_list<QWidget*>{m_onlyDiffering, m_group, add, createExportButton()}) {
        controls()->addWidget(control, 0, Qt::AlignTop);
    }
    connect(m_group, &QToolButton::clicked, this, [this] {
        m_group->setChecked(m_grouping.by != Grouping::By::Nothing); // the click itself switches nothing
        connect(GroupingPanel::popUp(*m_group, m_model->runs(), m_grouping), &GroupingPanel::changed, this,
                &RunView::groupingChanged);
    });
    connect(m_onlyDiffering, &QCheckBox::clicked, this, [this](bool isOn) {
        m_settings.onlyDiffering = isOn;
        applySettings();
    });
}

QToolButton* TableView::createExportButton() {
    QToolButton* button = createMenuButton(tr("E&xport"));
    connect(m_model, &RunTableModel::refreshed, button,
            [this, button] { button->setEnabled(m_model->rowCount() > 0); });
    const auto announce = [this](const Announcement& message) { emit announced(message); };
    const auto addCopy = [&](const char* name, const QString& text, const QString& type,
                             QByteArray (*write)(const TableContent&)) {
        button->menu()
            ->addAction(
                text, this,
                [=, this] { copyToClipboard(this, type, writerOf(write(m_model->content())), announce); })
            ->setObjectName(name);
    };
    addCopy("copyMarkdown", tr("Copy as &Markdown"), u"text/markdown"_s,
            [](const TableContent& table) { return tableAsMarkdown(table).toUtf8(); });
    addCopy("copyLatex", tr("Copy as &LaTeX"), u"text/x-tex"_s,
            [](const TableContent& table) { return tableAsLatex(table).toUtf8(); });
    addCopy("copyTable", tr("&Copy as CSV"), u"text/csv"_s, tableAsCsv);
    button->menu()->addAction(tr("&Save as CSV…"), this, [this, announce] {
        saveAs(this, u"runs"_s, u"csv"_s, writerOf(tableAsCsv(m_model->content())), announce);
    });
    return button;
}

void TableView::setRuns(const std::vector<ListedRun>& runs) {
    m_model->setRuns(runs);
}

void TableView::takeRuns(std::vector<ListedRun>& runs) {
    m_model->setRuns(std::exchange(runs, {}));
}

bool TableView::growRuns(const std::vector<ListedRun>& grown) {
    if (!grown.empty()) {
        m_model->growRuns(grown);
    }
    return true;
}

void TableView::setGrouping(const Grouping& grouping) {
    if (std::exchange(m_grouping, grouping) != grouping) {
        applySettings();
    }
}

QHash<QString, QColor> TableView::ownColors() const {
    QHash<QString, QColor> colors;
    for (const RunRow& row : m_model->content().rows) {
        for (const QString& id : row.memberIds) {
            colors.insert(id, colorOfRun(*row.listed, palette()));
        }
    }
    return colors;
}

bool TableView::isSettled() const {
    return !m_plotTimer.isActive() && m_model->isSettled() && m_plots->parallel()->isSettled() &&
           m_differences->isSettled();
}

void TableView::saveTo(Workspace& workspace) const {
    workspace.table = m_settings;
}

void TableView::restoreFrom(const Workspace& workspace) {
    m_settings = workspace.table;
    applySettings();
}

void TableView::applySettings() {
    m_onlyDiffering->setChecked(m_settings.onlyDiffering);
    m_group->setChecked(m_grouping.by != Grouping::By::Nothing);
    m_plots->scatter()->setAxes(m_settings.scatterX, m_settings.scatterY);
    m_model->setSettings(m_settings, m_grouping);
    emit colorsChanged();
}

void TableView::showPlots() {
    m_plotTimer.stop();
    std::vector<const ListedRun*> runs;
    for (const ListedRun& listed : m_runs.rows()) {
        if (listed.isChecked() && (listed.passesFilter || !listed.isArchived())) {
            runs.push_back(&listed);
        }
    }
    // While no run passes, the table has no metrics to suggest.
    m_plottedMetrics = m_model->rowCount() > 0 ? m_model->metrics() : m_plottedMetrics;
    ParallelChart& parallel = *m_plots->parallel();
    parallel.setColors(ownColors());
    parallel.setRuns(runs, m_plottedMetrics, m_settings.hiddenColumns, m_runs.filter().inForce());
}

void TableView::showSelection() {
    const QList<int> rows = m_table->selectedRows();
    if (m_runs.rows().size() <= kMostRunsAtOnce || !m_plots->scatter()->isHidden()) {
        m_plots->scatter()->refresh(rows);
    }
    m_plots->parallel()->setSelected(selectedPaths());
    const bool isPair =
        rows.size() == 2 && !m_model->rowAt(rows[0]).isGroup() && !m_model->rowAt(rows[1]).isGroup();
    m_differences->setRuns(isPair ? std::vector{m_model->runAt(rows[0]), m_model->runAt(rows[1])}
                                  : std::vector<ListedRun>());
    m_differences->setVisible(isPair);
    m_plots->setHint(m_model->rowCount() == 0 && !m_runs.filter().text().isEmpty()
                         ? tr("No run matches the filter.")
                     : isPair || m_model->rowCount() < 2 || m_group->isChecked()
                         ? QString()
                         : tr("Select two runs, with Ctrl+click, to see how they differ."));
}

void TableView::showSortMark() {
    m_table->horizontalHeader()->setSortIndicator(m_model->columnOf(m_settings.sortColumn),
                                                  m_settings.sortsDescending ? Qt::DescendingOrder
                                                                             : Qt::AscendingOrder);
}

void TableView::sortBy(int column) {
    const Column& clicked = m_model->columns()[column];
    const bool bestIsHighest =
        clicked.kind == Column::Kind::LastPoint ||
        (clicked.kind == Column::Kind::Metric && clicked.metric.statistic == Statistic::Highest);
    m_settings.sortsDescending =
        clicked.id == m_settings.sortColumn ? !m_settings.sortsDescending : bestIsHighest;
    m_settings.sortColumn = clicked.id;
    applySettings();
}

void TableView::selectRow(int row, Qt::KeyboardModifiers modifiers) {
    const auto command = modifiers.testFlag(Qt::ControlModifier) ? QItemSelectionModel::Toggle
                                                                 : QItemSelectionModel::ClearAndSelect;
    m_table->selectionModel()->setCurrentIndex(m_model->index(row, 0), command | QItemSelectionModel::Rows);
}

void TableView::replaceMetric(const std::optional<MetricColumn>& old,
                              const std::optional<MetricColumn>& metric) {
    QList<MetricColumn> metrics = m_model->metrics();
    if (metric && !metrics.contains(*metric)) {
        metrics.insert(old && metrics.contains(*old) ? metrics.indexOf(*old) : metrics.size(), *metric);
    }
    if (old && old != metric) {
        metrics.removeAll(*old);
    }
    m_settings.metrics = metrics;
    applySettings();
}

void TableView::showMenu(const QList<QAction*>& first, int column, const QPoint& globalPosition) {
    if (first.isEmpty() && column < 0) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(first);
    if (column >= 0) {
        const Column& own = m_model->columns()[column];
        menu->addSeparator();
        menu->addAction(tr("&Sort by this column"), this, [this, id = own.id] {
            if (const int now = m_model->columnOf(id); now >= 0) { // columns come and go while it is open
                sortBy(now);
            }
        });
        if (own.kind == Column::Kind::Metric) {
            addMetricActions(*menu, own.metric);
        } else if (own.kind != Column::Kind::Name) {
            menu->addAction(tr("&Hide the column"), this,
                            [this, id = own.id] {
                                m_settings.hiddenColumns << id;
                                applySettings();
                            })
                ->setObjectName("hideColumn");
        }
    }
    if (!m_settings.hiddenColumns.isEmpty()) {
        menu->addAction(tr("Sho&w the hidden columns"), this,
                        [this] {
                            m_settings.hiddenColumns.clear();
                            applySettings();
                        })
            ->setObjectName("showColumns");
    }
    menu->popup(globalPosition);
}

void TableView::addMetricActions(QMenu& menu, const MetricColumn& metric) {
    menu.addSeparator();
    for (const auto& [statistic, text] : statistics()) {
        QAction* action = menu.addAction(text, this, [this, metric, chosen = statistic] {
            replaceMetric(metric, MetricColumn{metric.name, chosen});
        });
        action->setCheckable(true);
        action->setChecked(statistic == metric.statistic);
    }
    menu.addSeparator();
    menu.addAction(tr("&Remove the column"), this, [this, metric] { replaceMetric(metric, {}); });
}

QSet<QString> TableView::selectedPaths() const {
    QSet<QString> paths;
    for (const int row : m_table->selectedRows()) {
        for (const QString& id : m_model->rowAt(row).runIds()) {
            paths.insert(id);
        }
    }
    return paths;
}

void TableView::showOnlySelected() {
    if (const QSet<QString> paths = selectedPaths(); !paths.isEmpty()) {
        emit showOnlyRequested(paths);
    }
}

namespace {

const ViewRegistration kTableView({
    .name = "table",
    .title = QT_TRANSLATE_NOOP("Stepwatch", "Table"),
    .order = 70,
    .create = [](const ViewContext& context) -> RunView* { return new TableView(context.runs); },
});

} // namespace
} // namespace stepwatch
