#pragma once

#include "models/config/hook_schedule.h"
#include "widgets/editor/value_editor.h"

class QPushButton;
class QVBoxLayout;

namespace stepwatch {

class CollectionRow;

/// A hook's list of collections: a fixed row for each of the usual four, and one more for every other entry.
class CollectionsEditor : public ValueEditor {
    Q_OBJECT

public:
    explicit CollectionsEditor(QWidget* parent = nullptr);

    /// Shows what the rest of the hook config decides: inherited intervals, and what is on without being
    /// listed.
    void showContext(const Json& hook, const Framework& framework);
    Problems showProblems(const Problems& problems) override;

protected:
    void display() override;

private:
    CollectionRow* addRow(const QString& builtInName, const QString& description);
    CollectionRow* addCustomRow(const Json& entry);
    void removeRow(CollectionRow* row);
    void collect();

    QVBoxLayout* m_column;
    QPushButton* m_addButton;
    QList<CollectionRow*> m_builtInRows;
    /// Every row, in the order of the file, which need not be the order on screen.
    QList<CollectionRow*> m_rows;
    /// The row behind each item of value().
    QList<CollectionRow*> m_listedRows;
};

} // namespace stepwatch
