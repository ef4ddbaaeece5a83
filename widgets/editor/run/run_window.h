#pragma once

#include "models/config/run/run_file.h"
#include "widgets/editor/window/config_window.h"

class QPlainTextEdit;
class QPushButton;

namespace stepwatch {

class RunPage;

/// Edits a run file and launches it. The exact command and the Launch button are always in sight.
class RunWindow : public ConfigWindow {
    Q_OBJECT

public:
    explicit RunWindow(const RunSet* runs, QWidget* parent = nullptr);

    RunFile runFile();
    /// As a file that was never saved.
    void setRunFile(const RunFile& file);

signals:
    void launched(const QStringList& runIds, const stepwatch::RunFile& file);
    void newConfigRequested(const stepwatch::ConfigKind* kind);

protected:
    void showProblems(Problems problems) override;

private:
    RunWindow(RunPage* page, QWidget* parent);

    void launch();

    RunPage* m_page;
    QPlainTextEdit* m_exactCommand;
    QPushButton* m_launchButton;
    bool m_isLaunching = false;
};

} // namespace stepwatch
