#pragma once

#include "models/rules/finding.h"
#include "models/runs/run_set.h"
#include "models/workspace/workspace.h"
#include "widgets/common/announcement.h"

#include <QWidget>

class QHBoxLayout;
class QLineEdit;
class QStackedLayout;

namespace stepwatch {

class EmptyState;

/// What a view can ask to have done with a run.
enum class RunCommand { Resume, Stop, Kill, RunAgain, Clone, Details };

/// One page of the window: a row of controls above the content, or above a message when there is nothing to
/// show. A view enters the window through a ViewRegistration.
class RunView : public QWidget {
    Q_OBJECT

public:
    explicit RunView(QWidget* parent = nullptr);

    /// The runs to show, whenever they or their data change. Only the visible view is told.
    virtual void setRuns(const std::vector<ListedRun>& runs) = 0;
    /// The same, for a view that keeps them: it may move them out, which spares a copy of thousands.
    virtual void takeRuns(std::vector<ListedRun>& runs) { setRuns(runs); }
    /// In place of that, if some of the shown runs have only gained points. False if it wants all of them.
    virtual bool growRuns(const std::vector<ListedRun>& /*grown*/) { return false; }
    /// The user picked this run in the list. Views that show one run at a time switch to it.
    virtual void focusRun(const QString& /*runId*/) {}
    /// False while a worker has yet to deliver something that the view will show.
    virtual bool isSettled() const = 0;
    /// The user points at these runs in the list.
    virtual void highlight(const QStringList& /*runIds*/) {}
    /// The user last pointed at this step, in another view.
    virtual void pointAtStep(double /*step*/) {}
    /// By id, for the runs that it draws in another colour than theirs. The list shows these while it is
    /// in sight.
    virtual QHash<QString, QColor> ownColors() const { return {}; }
    /// Those of the shown runs, by id. Every view is told.
    virtual void setFindings(const QHash<QString, std::vector<Finding>>& /*findings*/) {}
    /// Shows the place that a finding points at. See ViewKind::evidence.
    virtual void reveal(const QString& /*runId*/, const Finding::Place& /*place*/) {}
    /// Every view is told of these two. One view keeps the pinned charts, and others offer to pin some.
    virtual void togglePin(const QString& /*chartId*/) {}
    virtual void setPins(const QStringList& /*chartIds*/) {}
    /// Every view is told. Metrics keeps it in the workspace.
    virtual void setGrouping(const Grouping& /*grouping*/) {}
    /// Whether it has a box for the filter, and so has to stay in sight while no run passes.
    virtual bool editsFilter() const { return false; }

    /// The view's own part of the workspace.
    virtual void saveTo(Workspace& /*workspace*/) const {}
    virtual void restoreFrom(const Workspace& /*workspace*/) {}

signals:
    /// The user points at these runs here.
    void highlighted(const QStringList& runIds);
    void pointedAtStep(double step);
    /// Other than by `setRuns`.
    void colorsChanged();
    void showOnlyRequested(const QSet<QString>& runIds);
    /// The user expects the commands for runs to act on these.
    void runsSelected(const QSet<QString>& runIds);
    void commandRequested(const QString& runId, stepwatch::RunCommand command);
    /// The user wants to see that place, in the view that shows its kind.
    void placeChosen(const QString& runId, const stepwatch::Finding::Place& place);
    /// The user wants that chart pinned, or no longer.
    void pinToggled(const QString& chartId);
    void groupingChanged(const stepwatch::Grouping& grouping);
    void pinsChanged(const QStringList& chartIds);
    /// For the status bar.
    void announced(const stepwatch::Announcement& message);

protected:
    QHBoxLayout* controls() const { return m_controls; }
    /// Between the controls and the rest.
    void addNotes(QWidget* notes);
    void setContent(QWidget* content);
    void showContent();
    void showMessage(const QString& title, const QString& advice);

private:
    QHBoxLayout* m_controls;
    QStackedLayout* m_pages;
    EmptyState* m_message;
};

QColor colorOfChoice(const RunChoice& choice, const QPalette& palette);
QColor colorOfRun(const ListedRun& listed, const QPalette& palette);
QColor colorOfState(RunState state, const QPalette& palette);

/// A box whose text is meant for a NameFilter.
QLineEdit* createFilterBox(const QString& placeholder);

} // namespace stepwatch
