#include "widgets/shell/view_tabs.h"

#include "models/base/tr.h"
#include "models/runs/many_runs.h"
#include "widgets/common/theme.h"

namespace stepwatch {
namespace {

constexpr int kFewRuns = 300;

} // namespace

ViewTabs::ViewTabs(RunSet& runs, const ViewContext& context, QWidget* parent)
    : QTabWidget(parent), m_runs(runs) {
    setDocumentMode(true);
    for (const ViewKind& kind : viewKinds()) {
        add(kind.create(context), Tr::tr(kind.title));
    }
    showFirst(&ViewKind::isUsual);
    connect(&runs, &RunSet::shownRunsChanged, this, [this] {
        if (const std::vector<int>* rows = m_runs.grownRows(); rows != nullptr && m_grown) {
            *m_grown += QSet<int>(rows->begin(), rows->end());
        } else {
            m_grown.reset();
        }
        // With many, the list has just taken long enough for one turn of the event loop.
        m_runs.size() > kFewRuns ? m_refreshTimer.start() : catchUp();
    });
    connect(this, &QTabWidget::currentChanged, this, &ViewTabs::enterCurrentView);
    theme::follow(this, [this] { refresh(); });
}

void ViewTabs::add(RunView* view, const QString& title) {
    m_views.push_back(view);
    addTab(view, title);
    connect(view, &RunView::showOnlyRequested, &m_runs, &RunSet::checkOnly);
    connect(view, &RunView::pointedAtStep, this, [this](double step) { m_pointedStep = step; });
    connect(view, &RunView::colorsChanged, this, [this] { emit colorsChanged(currentView()->ownColors()); });
    connect(view, &RunView::highlighted, this, &ViewTabs::highlighted);
    connect(view, &RunView::runsSelected, this, &ViewTabs::runsSelected);
    connect(view, &RunView::commandRequested, this, &ViewTabs::commandRequested);
    connect(view, &RunView::placeChosen, this, &ViewTabs::showEvidence);
    connect(view, &RunView::announced, this, &ViewTabs::announced);
    connect(view, &RunView::pinToggled, this, [this](const QString& chartId) {
        for (RunView* each : m_views) {
            each->togglePin(chartId);
        }
    });
    connect(view, &RunView::groupingChanged, this, [this](const Grouping& grouping) {
        for (RunView* each : m_views) {
            each->setGrouping(grouping);
        }
    });
    connect(view, &RunView::pinsChanged, this, [this](const QStringList& chartIds) {
        for (RunView* each : m_views) {
            each->setPins(chartIds);
        }
    });
}

void ViewTabs::showView(const QString& name) {
    if (!showFirst([&name](const ViewKind& kind) { return kind.key() == name; })) {
        showFirst(&ViewKind::isUsual);
    }
}

void ViewTabs::showEvidence(const QString& runId, const Finding::Place& place) {
    if (showFirst([&place](const ViewKind& kind) { return kind.evidence == place.kind; })) {
        currentView()->reveal(runId, place);
    }
}

void ViewTabs::showViewFor(const RunData& run) {
    showFirst([&run](const ViewKind& kind) { return kind.opensFor != nullptr && kind.opensFor(run); });
}

bool ViewTabs::showFirst(const std::function<bool(const ViewKind&)>& suits) {
    const auto found = std::ranges::find_if(viewKinds(), suits);
    if (found != viewKinds().end()) {
        setCurrentIndex(static_cast<int>(found - viewKinds().begin()));
    }
    return found != viewKinds().end();
}

bool ViewTabs::isSettled() const {
    return !m_refreshTimer.isActive() && (!m_showsRuns || currentView()->isSettled());
}

void ViewTabs::focusRun(const QString& runId) {
    for (RunView* view : m_views) {
        view->focusRun(runId);
    }
}

void ViewTabs::setFindings(const QHash<QString, std::vector<Finding>>& findings) {
    for (RunView* view : m_views) {
        view->setFindings(findings);
    }
}

void ViewTabs::saveTo(Workspace& workspace) const {
    workspace.view = viewKinds().at(currentIndex()).key();
    for (const RunView* view : m_views) {
        view->saveTo(workspace);
    }
}

void ViewTabs::restoreFrom(const Workspace& workspace) {
    for (RunView* view : m_views) {
        view->restoreFrom(workspace);
    }
    showView(workspace.view);
}

void ViewTabs::catchUp() {
    std::vector<ListedRun> grown;
    for (const int row : m_grown.value_or(QSet<int>())) {
        if (const ListedRun& listed = m_runs.rows()[row]; listed.isChecked() && listed.passesFilter) {
            grown.push_back(listed);
        }
    }
    if (m_grown && currentView()->growRuns(grown)) {
        m_grown->clear();
    } else {
        refresh();
    }
}

void ViewTabs::refresh() {
    m_grown.emplace();
    std::vector<ListedRun> runs = m_runs.shown();
    m_showsRuns = !runs.empty() ||
                  (currentView()->editsFilter() && m_runs.size() > 0 && !m_runs.filter().text().isEmpty());
    emit refreshing();
    currentView()->takeRuns(runs);
    if (runs.size() > kMostRunsAtOnce) {
        discardInBackground(std::make_shared<std::vector<ListedRun>>(std::move(runs)));
    }
    emit colorsChanged(currentView()->ownColors());
}

void ViewTabs::enterCurrentView() {
    refresh();
    currentView()->highlight({});
    if (m_pointedStep) {
        currentView()->pointAtStep(*m_pointedStep);
    }
}

} // namespace stepwatch
