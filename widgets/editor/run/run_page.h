#pragma once

#include "widgets/editor/fields/value_editor.h"

class QGridLayout;
class QPushButton;
class QTabWidget;

namespace stepwatch {

class ConfigPanel;
class Form;
class LayoutForm;
class NoticeBar;
class RunFile;
class RunSet;
class StartForm;
class SweepForm;
class WhereForm;
struct ConfigKind;
struct Field;

/// A run file: a page with what every launch needs, and tabs for the rest and for each config that it can
/// hold.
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
        /// On the first page.
        QPushButton* link = nullptr;
    };

    void addTab(const QString& title, ValueEditor* editor, QWidget* content);
    void addLinks(QGridLayout& grid);
    void addForm(const QString& title, Form* form, const Field& field);
    ConfigPanel* addPanel(const QString& title, const ConfigKind& kind, const QString& switchLabel,
                          const RunSet* runs);
    ValueEditor* addSmdebugTab();
    void adviseOnRecording();
    /// 0 for a value that no tab shows.
    int tabOf(const JsonPath& path) const;

    QTabWidget* m_tabWidget;
    StartForm* m_start;
    WhereForm* m_where;
    LayoutForm* m_layout;
    SweepForm* m_sweep;
    NoticeBar* m_needsRecording;
    bool m_hasOwnHook = false;
    int m_firstConfigTab = 0;
    std::vector<Tab> m_tabs;
    std::vector<ConfigPanel*> m_panels;
};

} // namespace stepwatch
