#pragma once

#include "models/base/turn_timer.h"
#include "models/rules/diagnoser.h"
#include "widgets/common/announcement.h"
#include "widgets/findings/findings_panel.h"

#include <QObject>

namespace stepwatch {

/// Joins the rules to the window: their settings, the panel of findings, notifications and stops.
class FindingsController : public QObject {
    Q_OBJECT

public:
    FindingsController(const RunCatalog& catalog, const RunSet& runs, QWidget* window);

    /// From now on it notifies, and stops runs. A window that only has its picture taken must not.
    void startGuarding();
    void editRules();

    Diagnoser& diagnoser() { return m_diagnoser; }
    FindingsPanel* panel() const { return m_panel; }
    /// Why the user's rules are not in force; empty if they are.
    const QString& problem() const { return m_problem; }
    bool isSettled() const { return m_isLoaded && m_diagnoser.isSettled(); }

signals:
    /// Of the shown runs, by id.
    void findingsChanged(const QHash<QString, std::vector<stepwatch::Finding>>& findings);
    void problemChanged();
    void announced(const stepwatch::Announcement& message);

private:
    void load(const std::function<void()>& then);
    void setProblem(const QString& problem);
    void refresh();
    void notify(const QString& title, const QString& text);
    void sendNotices();

    const RunSet& m_runs;
    QWidget* m_window;
    Diagnoser m_diagnoser;
    FindingsPanel* m_panel;
    QHash<QString, std::vector<Finding>> m_shown;
    /// Titles and texts, gathered so that the end of a sweep is one notification.
    QList<std::pair<QString, QString>> m_notices;
    QTimer m_noticeTimer;
    TurnTimer m_refreshTimer{[this] { refresh(); }};
    QString m_problem;
    bool m_isLoaded = false;
};

} // namespace stepwatch
