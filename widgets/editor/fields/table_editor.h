#pragma once

#include "models/config/field.h"
#include "models/config/table.h"
#include "widgets/editor/fields/value_editor.h"

class QTableWidget;

namespace stepwatch {

/// The field's table, whose last row is always blank and ready for another entry. Every keystroke counts at
/// once. The table widget gets the field's key as its object name.
class TableEditor : public ValueEditor {
    Q_OBJECT

public:
    explicit TableEditor(const Field& field, QWidget* parent = nullptr);

    /// Only marks the rows that have problems.
    Problems showProblems(const Problems& problems) override;
    void reveal(const JsonPath& path) override;

protected:
    void display() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int columnCount() const { return static_cast<int>(m_table.columns.size()); }
    QStringList cellsOf(int row) const;
    /// -1 if `path` leads to no single row.
    int rowOf(const JsonPath& path) const;
    void removeRow(int row);
    void collect();
    void fit();

    const Table& m_table;
    QTableWidget* m_view;
};

} // namespace stepwatch
