#pragma once

#include "widgets/common/run_view.h"

class QComboBox;
class QLabel;

namespace stepwatch {

class ConsolePane;
class RunPicker;

/// What a launched run prints.
class ConsoleView : public RunView {
    Q_OBJECT

public:
    explicit ConsoleView(QWidget* parent = nullptr);

    void setRuns(const std::vector<ListedRun>& runs) override;
    void focusRun(const QString& path) override;
    bool isSettled() const override;

    /// The end of what is shown.
    QString lastLines() const;

signals:
    void patternsRequested();

private:
    void followCurrentRun();
    void followLogOf(const ListedRun& listed);

    RunPicker* m_picker;
    QComboBox* m_process;
    QStringList m_processNames;
    QLabel* m_state;
    ConsolePane* m_pane;
};

} // namespace stepwatch
