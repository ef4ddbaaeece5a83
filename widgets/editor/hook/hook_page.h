#pragma once

#include "widgets/editor/pages/config_page.h"

class QListWidget;
class QListWidgetItem;
class QPushButton;
class QStackedWidget;

namespace stepwatch {

class HookPreview;
class ScopeForm;

/// A list of the collections, beside the form of the selected one.
class HookPage : public ConfigPage {
    Q_OBJECT

public:
    explicit HookPage(const RunSet* runs, QWidget* parent = nullptr);

    Problems showProblems(const Problems& problems) override;
    QString nameOf(const JsonPath& path) const override;
    void reveal(const JsonPath& path) override;

protected:
    void refresh() override;

private:
    /// The first stands for the hook itself. Then come the built-in collections, and then all other entries.
    struct Row {
        QString name;
        /// Into the config's list. -1 for a collection that is not listed.
        qsizetype entry = -1;
        bool isBuiltIn = false;
    };

    QWidget* createList();
    const std::vector<Json>& entries() const;
    Json entryOf(const Row& row) const;
    /// 0 for a path that is in no entry.
    int rowOf(const JsonPath& path) const;
    void listRows();
    void showSelected();
    /// Adds the entry if `index` is -1, and removes it if it is absent.
    void enterEntry(qsizetype index, const Json& entry);
    void toggle(const QListWidgetItem* item);

    QListWidget* m_list;
    QPushButton* m_remove = nullptr;
    QStackedWidget* m_forms;
    ScopeForm* m_hookForm;
    ScopeForm* m_collectionForm;
    HookPreview* m_preview;
    std::vector<Row> m_rows;
    /// The entry that is being edited keeps the selection, even when its name makes it another row.
    qsizetype m_entryToSelect = -1;
    /// By name. They come back when their collection is ticked again.
    QHash<QString, Json> m_untickedEntries;
    Problems m_problems;
};

} // namespace stepwatch
