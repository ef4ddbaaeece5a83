#pragma once

#include "widgets/editor/fields/value_editor.h"

class QTabWidget;

namespace stepwatch {

class ConfigPanel;
class RunListModel;
struct ConfigKind;

/// A run file: a tab for the command, and one for each config that it can hold.
class RunPage : public ObjectEditor {
    Q_OBJECT

public:
    explicit RunPage(const RunListModel* runs, QWidget* parent = nullptr);

    Problems showProblems(const Problems& problems) override;
    void reveal(const JsonPath& path) override;

signals:
    void newConfigRequested(const stepwatch::ConfigKind* kind);

protected:
    void display() override;

private:
    struct Tab {
        QString title;
        ValueEditor* editor;
    };

    void addTab(const QString& title, ValueEditor* editor, QWidget* content);
    ConfigPanel* addPanel(const QString& title, const ConfigKind& kind, const QString& switchLabel,
                          const RunListModel* runs);
    ValueEditor* addSmdebugTab();
    /// 0 for a value that no tab shows.
    int tabOf(const JsonPath& path) const;

    QTabWidget* m_tabWidget;
    std::vector<Tab> m_tabs;
    std::vector<ConfigPanel*> m_panels;
};

} // namespace stepwatch
