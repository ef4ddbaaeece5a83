#pragma once

#include "models/base/turn_timer.h"
#include "widgets/common/announcement.h"
#include "widgets/common/view_registry.h"

#include <QTabWidget>

namespace stepwatch {

/// A tab for each registered view. It gives the shown runs to the view that is in sight.
class ViewTabs : public QTabWidget {
    Q_OBJECT

public:
    ViewTabs(RunSet& runs, const ViewContext& context, QWidget* parent = nullptr);

    RunView* currentView() const { return m_views.at(currentIndex()); }
    /// The first view stands in for an unknown name.
    void showView(const QString& name);
    void showEvidence(const QString& runId, const Finding::Place& place);
    /// For a folder without metrics, given its first run. If no view is meant for that, the current one
    /// stays.
    void showViewFor(const RunData& run);

    /// Whether the view in sight was given any run, or is where the user filters them.
    bool showsRuns() const { return m_showsRuns; }
    /// Whether that view has been told of the latest runs, and shows all it will.
    bool isSettled() const;

    // These reach every view. See RunView.
    void focusRun(const QString& runId);
    void setFindings(const QHash<QString, std::vector<Finding>>& findings);
    void saveTo(Workspace& workspace) const;
    void restoreFrom(const Workspace& workspace);

signals:
    /// Just before the view in sight is given the runs, so that it has its size by then.
    void refreshing();
    /// See RunView::ownColors.
    void colorsChanged(const QHash<QString, QColor>& colors);
    // These come from any view. See RunView.
    void highlighted(const QStringList& runIds);
    void runsSelected(const QSet<QString>& runIds);
    void commandRequested(const QString& runId, stepwatch::RunCommand command);
    void announced(const stepwatch::Announcement& message);

private:
    void add(RunView* view, const QString& title);
    void refresh();
    void catchUp();
    void enterCurrentView();
    /// Returns whether there is such a view.
    bool showFirst(const std::function<bool(const ViewKind&)>& suits);

    RunSet& m_runs;
    /// In the order of viewKinds().
    std::vector<RunView*> m_views;
    TurnTimer m_refreshTimer{[this] { catchUp(); }};
    /// The rows that the view has yet to be told of. Nothing if more has happened than that they have grown.
    std::optional<QSet<int>> m_grown;
    bool m_showsRuns = false;
    /// The views share their cursor.
    std::optional<double> m_pointedStep;
};

} // namespace stepwatch
