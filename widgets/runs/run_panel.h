#pragma once

#include "models/runs/run_tree_model.h"

#include <QWidget>

class QCheckBox;
class QPushButton;
class QTreeView;

namespace stepwatch {

class RunDelegate;
class RunFilterBox;
struct Workspace;

/// The tree in which the user checks, filters and selects the runs of a set.
class RunPanel : public QWidget {
    Q_OBJECT

public:
    explicit RunPanel(RunSet& runs, QWidget* parent = nullptr);

    /// Null if there is none. It lasts until the set next changes.
    const ListedRun* currentRun() const;
    /// With those in selected folders. They last as long.
    std::vector<const ListedRun*> selectedRuns() const;
    /// Of the current run or folder; empty if there is none.
    QString currentRoot() const;
    /// Makes a run current, checked and visible, as soon as it is in the list.
    void reveal(const QString& id);
    /// Of those that are listed. It checks none.
    void select(const QSet<QString>& ids);
    void focusFilter();
    void showOnlySelected();
    void editCurrentDetails();
    void editSelectedTags();
    /// Takes them out of the archive if all are in it.
    void archiveSelected();
    void highlight(const QStringList& runIds);
    /// See RunView::ownColors.
    void setViewColors(const QHash<QString, QColor>& colors);
    /// For the list's context menu.
    void addRunActions(const QList<QAction*>& actions);

    void saveTo(Workspace& workspace) const;
    void restoreFrom(const Workspace& workspace);

signals:
    void currentRunChanged();
    /// Which runs are selected, or their state.
    void selectionChanged();
    /// The mouse is over these.
    void highlighted(const QStringList& runIds);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QSet<QString> idsUnder(const QModelIndexList& indices) const;
    void rememberTopRow();
    void applyLayout();
    void updateCount();
    void revealAwaited();

    RunSet& m_runs;
    RunTreeModel* m_tree;
    RunFilterBox* m_filter;
    QCheckBox* m_all;
    QPushButton* m_archive;
    QTreeView* m_view;
    RunDelegate* m_delegate;
    QString m_awaited;
    QStringList m_collapsed;
    QPersistentModelIndex m_topRow;
    QPersistentModelIndex m_hovered;
};

} // namespace stepwatch
