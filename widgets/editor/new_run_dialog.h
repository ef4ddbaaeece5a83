#pragma once

#include "models/config/run_file.h"

#include <QDialog>
#include <QTimer>

class QPlainTextEdit;
class QTabWidget;

namespace stepwatch {

class Form;
class HookPage;
class ProblemLabel;

/// Edits a run file and launches it. It keeps its content from one showing to the next.
class NewRunDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewRunDialog(QWidget* parent = nullptr);

    RunFile runFile() const;
    void setRunFile(const RunFile& file);

    /// These return at once. The outcome appears in the dialog.
    void openFile(const QString& path);
    void saveFile(const QString& path);

signals:
    void launched(const QString& runFolder);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QTabWidget* createPages();
    QLayout* createFooter();
    void chooseFile(bool isForSaving);
    void launch();

    void onEdited();
    void checkDisk();
    void refresh();
    void showProblems(Problems problems);

    QString m_baseFolder;
    QString m_filePath;
    bool m_isLaunching = false;
    /// What came of the last launch, open or save. Shown until the next edit.
    Result<QString> m_outcome;

    QTimer m_diskTimer;
    Problems m_diskProblems;
    bool m_isCheckingDisk = false;

    Form* m_commandPage = nullptr;
    HookPage* m_hookPage = nullptr;
    ProblemLabel* m_summary = nullptr;
    QPlainTextEdit* m_exactCommand = nullptr;
    QPushButton* m_saveButton = nullptr;
    QPushButton* m_launchButton = nullptr;
};

} // namespace stepwatch
