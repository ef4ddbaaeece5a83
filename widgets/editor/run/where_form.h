#pragma once

#include "models/base/background_task.h"
#include "models/config/run/run_file.h"
#include "widgets/editor/fields/form.h"

class QPlainTextEdit;
class QPushButton;

namespace stepwatch {

class Backend;
class FolderEditor;
class HostReportView;
class SuggestingEditor;
struct HostReport;

/// Edits the `target` of a run file, with a choice for each backend and rows for their fields. It connects to
/// a host only when the user asks for something from it.
class WhereForm : public Form {
    Q_OBJECT

public:
    explicit WhereForm(QWidget* parent = nullptr);

    /// For the notes and the preview, which depend on the rest of the file.
    void setRunFile(const RunFile& file);
    /// As a click on its button does.
    void chooseKind(const QString& kind);

protected:
    void display() override;
    Json completeEdit(Json edited) override;
    void showEvent(QShowEvent* event) override;

private:
    /// A field whose list a test of the host fills.
    struct SuggestedField {
        const Backend* backend;
        Field field;
        SuggestingEditor* editor;
    };

    void addTargetField(const Backend& backend, const Field& field);
    void offerSuggestions(const HostReport& report);
    void editProfile();
    void refreshScripts();

    RunFile m_file;
    /// Those of all backends, each key once.
    Fields m_fields;
    /// What another kind of target had, in case the user goes back to it.
    Json m_setAside;
    ValueEditor* m_kind = nullptr;
    SuggestingEditor* m_host;
    FolderEditor* m_copyTo;
    HostReportView* m_report;
    QPushButton* m_profileButton;
    QPlainTextEdit* m_scripts;
    BackgroundTask<QString> m_sketch;
    std::vector<SuggestedField> m_suggested;
    /// The host whose report has filled their lists.
    std::optional<QString> m_reportedHost;
};

} // namespace stepwatch
