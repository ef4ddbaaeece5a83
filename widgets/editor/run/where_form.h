#pragma once

#include "models/base/background_task.h"
#include "models/config/run/run_file.h"
#include "widgets/editor/fields/form.h"

class QPlainTextEdit;
class QPushButton;

namespace stepwatch {

class FolderEditor;
class HostReportView;
class SuggestingEditor;

/// Edits the `target` of a run file. It connects to a host only when the user asks for something from it.
class WhereForm : public Form {
    Q_OBJECT

public:
    explicit WhereForm(QWidget* parent = nullptr);

    /// For the notes and the preview, which depend on the rest of the file.
    void setRunFile(const RunFile& file);

protected:
    void display() override;
    Json completeEdit(Json edited) override;
    void showEvent(QShowEvent* event) override;

private:
    void addHostRows();
    void offerPartitions();
    void editProfile();
    void refreshScripts();

    RunFile m_file;
    /// What another kind of target had, in case the user goes back to it.
    Json m_setAside;
    SuggestingEditor* m_host;
    SuggestingEditor* m_partition;
    FolderEditor* m_copyTo;
    HostReportView* m_report;
    QPushButton* m_profileButton;
    QPlainTextEdit* m_scripts;
    BackgroundTask<QString> m_sketch;
    /// Whose partitions are on offer.
    std::optional<QString> m_partitionsOf;
};

} // namespace stepwatch
