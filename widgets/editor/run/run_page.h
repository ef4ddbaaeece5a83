#pragma once

#include "widgets/editor/fields/value_editor.h"

class QTabWidget;

namespace stepwatch {

class ConfigPanel;
class FolderEditor;
class Form;
class LayoutForm;
class NoticeBar;
class RunFile;
class RunSet;
class SweepForm;
class WhereForm;
struct ConfigKind;
struct Field;

/// A run file: tabs for what runs and where, and one for each config that it can hold.
class RunPage : public ObjectEditor {
    Q_OBJECT

public:
    explicit RunPage(const RunSet* runs, QWidget* parent = nullptr);

    /// value() with the folder that it lies in, for the notes and previews.
    void setRunFile(const RunFile& file);

    Problems showProblems(const Problems& problems) override;
    void reveal(const JsonPath& path) override;

signals:
    void newConfigRequested(const stepwatch::ConfigKind* kind);

protected:
    void display() override;
    Json completeEdit(Json edited) override;

private:
    struct Tab {
        QString title;
        ValueEditor* editor;
    };

    void addTab(const QString& title, ValueEditor* editor, QWidget* content);
    void addForm(const QString& title, Form* form, const Field& field);
    ConfigPanel* addPanel(const QString& title, const ConfigKind& kind, const QString& switchLabel,
                          const RunSet* runs);
    ValueEditor* addSmdebugTab();
    /// 0 for a value that no tab shows.
    void adviseOnRecording();
    int tabOf(const JsonPath& path) const;

    QTabWidget* m_tabWidget;
    Form* m_commandForm;
    FolderEditor* m_workdir;
    WhereForm* m_where;
    LayoutForm* m_layout;
    SweepForm* m_sweep;
    NoticeBar* m_needsRecording;
    bool m_hasOwnHook = false;
    std::vector<Tab> m_tabs;
    std::vector<ConfigPanel*> m_panels;
};

} // namespace stepwatch
