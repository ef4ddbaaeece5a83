#include "widgets/metrics/metrics_view.h"

#include "models/overview/attempt_steps.h"
#include "widgets/charts/chart_grid.h"
#include "widgets/charts/legend.h"
#include "widgets/charts/scalar_chart.h"
#include "widgets/common/view_registry.h"
#include "widgets/findings/finding_style.h"
#include "widgets/metrics/chart_dialog.h"
#include "widgets/metrics/figure_dialog.h"
#include "widgets/metrics/metrics_controls.h"
#include "widgets/metrics/plan_charts.h"

#include <QBoxLayout>
#include <QMenu>

#include <algorithm>

namespace stepwatch {
namespace {

enum class Spelling { Stored, Shown };

/// A workspace has our own headings in English, whatever the window's language.
QStringList respelt(QStringList titles, Spelling wanted) {
    using Group = ListedTag::Group;
    for (const auto& [stored, shown] :
         {std::pair(QStringLiteral("Pinned"), ChartPlan::tr("Pinned")),
          {QStringLiteral("Custom"), ChartPlan::tr("Custom")},
          {QStringLiteral("Other"), MetricsView::tr("Other")},
          {QStringLiteral("Speed and progress"), TagList::headingOf(Group::SpeedAndProgress)},
          {QStringLiteral("Recorded by the hook"), TagList::headingOf(Group::Hook)},
          {QStringLiteral("Details from the hook"), TagList::headingOf(Group::Detail)}}) {
        wanted == Spelling::Stored ? std::ranges::replace(titles, shown, stored)
                                   : std::ranges::replace(titles, stored, shown);
    }
    return titles;
}

QString adviceWithoutScalars(const std::vector<ListedRun>& runs) {
    for (const ListedRun& listed : runs) {
        if (listed.run.launched && listed.run.launched->status.state == RunState::Failed) {
            return MetricsView::tr("“%1” failed before it logged any. The Console shows what it printed.")
                .arg(listed.name);
        }
    }
    for (const ListedRun& listed : runs) {
        if (const RunData& data = *listed.run.data; data.shownDocumentCount() > 0) {
            return (data.documentsOf(Document::Kind::BenchmarkLog).empty()
                        ? MetricsView::tr("“%1” has profiles, which are in the Profile view.")
                        : MetricsView::tr("“%1” has results in the Benchmarks view."))
                .arg(listed.name);
        }
        if (!listed.run.launched && !listed.run.data->samples.empty()) {
            return MetricsView::tr("“%1” has machine readings, which are in the System view.")
                .arg(listed.name);
        }
    }
    if (std::ranges::any_of(runs,
                            [](const ListedRun& listed) { return static_cast<bool>(listed.run.launched); })) {
        return MetricsView::tr(
            "Charts appear as soon as the script logs or prints a number. Some writers hold "
            "data back until they flush. If the Console shows numbers that are missing "
            "here, use Run > Metrics from printed lines.");
    }
    return MetricsView::tr("Charts appear as soon as a checked run logs a scalar, with "
                           "SummaryWriter.add_scalar or tf.summary.scalar for example.");
}

} // namespace

MetricsView::MetricsView(QWidget* parent)
    : RunView(parent), m_plan([this] { showPlan(); }), m_controls(new MetricsControls(m_plan)),
      m_legend(new Legend), m_grid(new ChartGrid) {
    setObjectName("metricsView");
    controls()->addWidget(m_controls);
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_legend);
    layout->addWidget(m_grid, 1);
    setContent(content);
    setFocusProxy(m_controls);
    m_grid->setStatusTip(tr("Drag to zoom, Shift+drag to pan, Ctrl+wheel to zoom at the cursor, double-click "
                            "to reset. Drag a title to move its chart."));
    m_grid->setSource([this](const QString& id) { return markedSpecOf(id); });

    connect(m_controls, &MetricsControls::changed, this, &MetricsView::applySettings);
    connect(m_controls, &MetricsControls::newChartRequested, this,
            [this] { editChart(ChartPlan::newCustomId(), {}); });
    connect(m_grid, &ChartGrid::highlighted, this, &RunView::highlighted);
    connect(m_grid, &ChartGrid::pointedAt, this, [this](double x) {
        if (m_plan.settings().xAxis == XAxis::Steps) {
            emit pointedAtStep(x);
        }
    });
    connect(m_grid, &ChartGrid::announced, this, &RunView::announced);
    connect(m_grid, &ChartGrid::menuOpening, this, &MetricsView::extendMenu);
    connect(m_grid, &ChartGrid::pinToggled, this, &MetricsView::togglePin);
    connect(m_grid, &ChartGrid::moved, this, [this](const QString& id, const QString& target) {
        applySettings(m_plan.withChartMoved(id, target));
    });
    applySettings({});
}

MetricsView::~MetricsView() {
    // They read the plan, which as a member goes before the children would.
    delete m_dialog;
    delete m_grid;
}

void MetricsView::setRuns(const std::vector<ListedRun>& runs) {
    m_plan.setRuns(runs);
    showPlan();
}

void MetricsView::showPlan() {
    constexpr std::size_t kFewRuns = 200;
    constexpr qsizetype kFewTags = 1000;
    const bool hasManyRuns = m_plan.runs().size() > kFewRuns;
    const qsizetype tags = m_plan.tagList().tags().size();
    m_grid->setCostly(tags > std::exchange(m_shownTagCount, tags) + kFewTags || hasManyRuns);
    showCharts();
    m_grid->setCostly(hasManyRuns);
    if (m_dialog) {
        m_dialog->refresh();
    }
    if (const auto awaited = std::exchange(m_awaitedPlace, {})) {
        reveal(awaited->first, awaited->second);
    }
}

bool MetricsView::isSettled() const {
    return m_plan.isSettled() && m_grid->isSettled();
}

void MetricsView::highlight(const QStringList& runIds) {
    m_grid->setPointer({{}, runIds});
}

void MetricsView::pointAtStep(double step) {
    if (m_plan.settings().xAxis == XAxis::Steps) {
        m_grid->setPointer({step, {}});
    }
}

void MetricsView::saveTo(Workspace& workspace) const {
    workspace.figure = m_figure;
    workspace.metrics = m_plan.settings();
    workspace.metrics.enlarged = m_grid->enlarged();
    workspace.metrics.foldedSections = respelt(m_grid->foldedGroups(), Spelling::Stored);
}

void MetricsView::restoreFrom(const Workspace& workspace) {
    m_grid->resetZooms();
    m_figure = workspace.figure;
    applySettings(workspace.metrics);
    m_grid->setEnlarged(workspace.metrics.enlarged);
    m_grid->setFoldedGroups(respelt(workspace.metrics.foldedSections, Spelling::Shown));
}

void MetricsView::setFindings(const QHash<QString, std::vector<Finding>>& findings) {
    m_findings = findings;
    m_grid->refresh();
}

void MetricsView::reveal(const QString& runId, const Finding::Place& place) {
    const QString id = m_plan.reveal(runId, place.key);
    if (m_plan.chart(id).lines.isEmpty() && !m_plan.isSettled()) {
        m_awaitedPlace.emplace(runId, place);
        return;
    }
    MetricsSettings settings = m_plan.settings();
    settings.xAxis = XAxis::Steps;
    if (!isInPlan(id)) {
        settings.filter.clear();
    }
    applySettings(settings);
    m_grid->resetZooms();
    m_grid->setEnlarged(m_grid->enlarged() == id ? id : QString());
    m_grid->reveal(id);
    m_grid->setPointer({static_cast<double>(place.step), {runId}});
}

ChartSpec MetricsView::markedSpecOf(const QString& id) const {
    constexpr std::size_t kMostMarks = 20;
    const PlannedChart chart = m_plan.chart(id);
    ChartSpec spec = specOf(chart, m_plan, palette());
    const DistinctSeries& series = m_plan.tagList().series();
    for (std::size_t run = 0; run < m_plan.runs().size() && spec.marks.size() < kMostMarks; ++run) {
        const ListedRun& listed = m_plan.runs()[run];
        // A finding may name a series whose numbers are shown under another tag.
        std::vector<Finding> findings = m_findings.value(listed.run.id);
        const auto retag = [&](Finding::Place& place) { place.key.tag = series.shownTagOf(run, place.key); };
        for (Finding& finding : findings) {
            retag(finding.evidence);
            std::ranges::for_each(finding.others, retag);
        }
        for (const QString& line : findings.empty() ? QStringList() : chart.lines) {
            const QString tag = m_plan.currentId(line);
            for (ChartMark& mark : series.of(run).scalarsByTag.contains(tag)
                                       ? marksOf(findings, tag, palette())
                                       : std::vector<ChartMark>()) {
                if (m_plan.runs().size() > 1) { // the colour tells whose it is
                    mark.color = m_groupColors.value(listed.run.id, colorOfRun(listed, palette()));
                }
                spec.marks.push_back(std::move(mark));
            }
        }
        const bool isResumed =
            listed.run.launched && listed.run.launched->attempt > 1 && !chart.lines.isEmpty();
        if (const auto named =
                isResumed ? series.named(run, m_plan.currentId(chart.lines.front())) : std::vector<Variant>();
            !named.empty()) {
            const QMap<int, qint64> steps = attemptStepsOf(listed.run, *named.front().entry->series);
            for (const auto& [attempt, step] : steps.asKeyValueRange()) {
                spec.marks.push_back({step, tr("attempt %1").arg(attempt), colorOfRun(listed, palette())});
            }
        }
    }
    return spec;
}

void MetricsView::applySettings(const MetricsSettings& settings) {
    const MetricsSettings& old = m_plan.settings();
    if (std::tie(old.xAxis, old.xMetric) != std::tie(settings.xAxis, settings.xMetric)) {
        m_grid->resetZooms();
    }
    const bool isOtherFilter = old.filter != settings.filter;
    const bool isOtherGrouping = old.grouping != settings.grouping;
    m_plan.setSettings(settings);
    m_controls->showSettings();
    m_grid->setOptions(optionsOf(settings));
    showCharts();
    emit colorsChanged();
    emit pinsChanged(m_plan.settings().pinned);
    if (isOtherGrouping) {
        emit groupingChanged(Grouping(settings.grouping));
    }
    if (isOtherFilter && !m_grid->enlarged().isEmpty()) {
        m_grid->setEnlarged({});
    }
}

void MetricsView::togglePin(const QString& id) {
    applySettings(m_plan.withToggled(&MetricsSettings::pinned, id));
}

void MetricsView::setGrouping(const Grouping& grouping) {
    if (MetricsSettings settings = m_plan.settings();
        std::exchange(settings.grouping, grouping) != grouping) {
        applySettings(settings);
    }
}

bool MetricsView::isInPlan(const QString& id) const {
    return std::ranges::any_of(m_plan.sections(),
                               [&id](const ChartSection& section) { return section.chartIds.contains(id); });
}

void MetricsView::showCharts() {
    showGroups();
    if (const QString id = m_plan.currentId(m_grid->enlarged()); id != m_grid->enlarged()) {
        m_grid->setEnlarged(id);
    }
    if (m_shownSections == m_plan.sections()) {
        m_grid->refresh();
    } else {
        m_shownSections = m_plan.sections();
        std::vector<ChartGroup> groups;
        for (const ChartSection& section : m_shownSections) {
            // Under a heading that is not theirs, tags without a prefix would seem to be pinned or custom.
            ChartGroup& group = groups.emplace_back(
                ChartGroup{section.title.isEmpty() && !groups.empty() ? tr("Other") : section.title});
            std::ranges::transform(section.chartIds, std::back_inserter(group.charts),
                                   [](const QString& id) { return ChartSpec{id}; });
        }
        m_grid->setGroups(std::move(groups));
    }
    int shown = 0;
    for (const ChartSection& section : m_shownSections) {
        shown += static_cast<int>(section.chartIds.size());
    }
    m_controls->setCount(shown < m_plan.chartCount() ? tr("%1 of %2").arg(shown).arg(m_plan.chartCount())
                                                     : tr("%n chart(s)", nullptr, shown));
    if (m_plan.chartCount() == 0 && m_plan.isSettled()) {
        showMessage(
            tr("No scalars yet"),
            m_plan.hasCharts()
                ? tr("The statistics of tensors are in the Tensors view, where you can pin one to this view.")
                : adviceWithoutScalars(m_plan.runs()));
    } else if (shown == 0 && m_plan.isSettled()) {
        showMessage(tr("No tag matches “%1”").arg(m_plan.settings().filter),
                    tr("Change or clear the filter."));
    } else {
        showContent();
    }
}

void MetricsView::showGroups() {
    const std::vector<QColor> colors = colorsOfGroups(m_plan, palette());
    std::vector<LegendEntry> entries;
    m_groupColors.clear();
    for (std::size_t index = 0; index < colors.size(); ++index) {
        if (const RunGroup& group = m_plan.groups()[index]; group.isMean) {
            entries.push_back(
                {tr("%1 (%n run(s))", nullptr, static_cast<int>(group.members.size())).arg(group.name),
                 colors[index]});
            for (const std::size_t member : group.members) {
                m_groupColors.insert(m_plan.runs()[member].run.id, colors[index]);
            }
        }
    }
    m_legend->setEntries(std::move(entries));
}

void MetricsView::extendMenu(QMenu* menu, const QString& id) {
    const MetricsSettings& settings = m_plan.settings();
    menu->addSeparator();
    menu->addAction(tr("&Figure for a paper…"), this, [this, id] { editFigure(id); })
        ->setObjectName("chartFigure");
    QAction* logScale = menu->addAction(tr("Logarithmic &y axis"), this, [this, id] {
        applySettings(m_plan.withToggled(&MetricsSettings::otherScale, id));
    });
    logScale->setObjectName("chartLogScale");
    logScale->setCheckable(true);
    logScale->setChecked(settings.logY != m_plan.currentIds(settings.otherScale).contains(id));
    if (!settings.customCharts.contains(id)) {
        menu->addAction(tr("Com&bine with other tags…"), this, [this, lines = m_plan.chart(id).lines] {
            editChart(ChartPlan::newCustomId(), {{}, lines});
        });
        return;
    }
    menu->addAction(tr("E&dit…"), this,
                    [this, id, chart = settings.customCharts[id]] { editChart(id, chart); });
    menu->addAction(tr("&Remove"), this,
                    [this, id] {
                        MetricsSettings without = m_plan.settings();
                        without.customCharts.remove(id);
                        without.pinned.removeAll(id);
                        applySettings(without);
                    })
        ->setObjectName("removeChart");
}

void MetricsView::editFigure(const QString& id) {
    if (const ScalarChart* chart = m_grid->chart(id)) {
        auto* dialog = new FigureDialog(chart->snapshot(), m_figure, this);
        connect(dialog, &FigureDialog::edited, this,
                [this](const FigureSettings& settings) { m_figure = settings; });
        dialog->open();
    }
}

void MetricsView::editChart(const QString& id, const CustomChart& chart) {
    m_dialog = new ChartDialog(m_plan, chart, this);
    connect(m_dialog, &QDialog::accepted, this, [this, id] {
        MetricsSettings settings = m_plan.settings();
        settings.customCharts.insert(id, m_dialog->chart());
        applySettings(settings);
        if (!isInPlan(id)) {
            settings.filter.clear();
            applySettings(settings);
        }
        m_grid->setEnlarged(m_grid->enlarged() == id ? id : QString());
        m_grid->reveal(id);
    });
    m_dialog->open();
}

namespace {

const ViewRegistration kMetricsView({
    .name = "metrics",
    .title = QT_TRANSLATE_NOOP("Stepwatch", "Metrics"),
    .order = 10,
    .create = [](const ViewContext&) -> RunView* { return new MetricsView; },
    .evidence = Finding::Place::Kind::Metric,
    .isUsual = true,
});

} // namespace
} // namespace stepwatch
