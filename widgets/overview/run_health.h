#pragma once

#include "models/base/background_task.h"
#include "models/compare/tag_list.h"
#include "widgets/common/run_view.h"

class QLabel;
class QProgressBar;
class QPushButton;

namespace stepwatch {

class MetricRows;

/// The upper half of a run's Overview: how far it is, whether it is healthy, and what can be done now.
class RunHealth : public QWidget {
    Q_OBJECT

public:
    explicit RunHealth(QWidget* parent = nullptr);

    /// `findings` are the run's, each before its symptoms.
    void setRun(const ListedRun& listed, const std::vector<Finding>& findings);
    bool isSettled() const { return !m_reading.isBusy() && m_tags.isSettled(); }

signals:
    void commandRequested(stepwatch::RunCommand command);
    void placeChosen(const stepwatch::Finding::Place& place);

private:
    /// What has to be read or worked out off the main thread.
    struct Readings {
        QStringList lastLines;
        QStringList gpus;
    };

    static Readings read(const Run& run);
    QLayout* createHeader();
    QWidget* createTrouble();
    QWidget* createConsole();
    void showState();
    void showProgress();
    void showTrouble(const std::vector<Finding>& findings);
    void showMetrics();
    void showReadings(const Readings& readings);

    ListedRun m_listed;
    TagList m_tags;
    Finding::Place m_troublePlace;
    QLabel* m_dot;
    QLabel* m_name;
    QLabel* m_state;
    std::map<RunCommand, QPushButton*> m_buttons;
    QProgressBar* m_bar;
    QLabel* m_progress;
    QLabel* m_overrun;
    QLabel* m_troubleIcon;
    QLabel* m_troubleText;
    QLabel* m_advice;
    QWidget* m_trouble;
    MetricRows* m_metrics;
    QLabel* m_gpuHeading;
    QLabel* m_gpus;
    QLabel* m_lastLines;
    QWidget* m_console;
    BackgroundTask<Readings> m_reading;
};

} // namespace stepwatch
