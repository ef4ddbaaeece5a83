#pragma once

#include "models/watch/run_list_model.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QListView;

namespace stepwatch {

class RunFilterProxy;

/// The list of runs. The views show those that are checked and pass its filter.
class RunPanel : public QWidget {
    Q_OBJECT

public:
    explicit RunPanel(RunListModel& model, QWidget* parent = nullptr);

    std::vector<ListedRun> shownRuns() const;
    /// Null if there is none. It lasts until the model next changes.
    const ListedRun* currentRun() const;
    /// Makes a run current, checked and visible, as soon as it is in the list.
    void reveal(const QString& path);
    void showOnlyCurrent();
    /// For the list's context menu.
    void addRunActions(const QList<QAction*>& actions);

signals:
    void shownRunsChanged();
    void currentRunChanged();
    void runActivated();

private:
    QSet<QString> listedPaths() const;
    void updateCount();
    void revealAwaited();

    RunListModel& m_model;
    RunFilterProxy* m_proxy;
    QLineEdit* m_filter;
    QCheckBox* m_all;
    QListView* m_list;
    QString m_awaited;
};

} // namespace stepwatch
