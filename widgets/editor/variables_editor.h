#pragma once

#include "models/config/field.h"
#include "widgets/editor/value_editor.h"

class QTableWidget;

namespace stepwatch {

/// A table of names and values, whose last row is always blank and ready for another.
class VariablesEditor : public ValueEditor {
    Q_OBJECT

public:
    VariablesEditor(const Field& field, const QString& name, QWidget* parent = nullptr);

protected:
    void display() override;

private:
    QString cell(int row, int column) const;
    bool isBlank(int row) const;
    void collect();
    Result<Json> readTable() const;

    QTableWidget* m_table;
};

} // namespace stepwatch
