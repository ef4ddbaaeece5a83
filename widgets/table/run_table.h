#pragma once

#include "models/compare/run_table_model.h"

#include <QTableView>

namespace stepwatch {

/// The rows of runs, with the best value of each lowest or highest metric in bold.
class RunTable : public QTableView {
    Q_OBJECT

public:
    explicit RunTable(RunTableModel& model, QWidget* parent = nullptr);

    /// From the top down.
    QList<int> selectedRows() const;

private:
    void fitNewColumns();

    RunTableModel& m_model;
    QStringList m_columnIds;
    /// By id: those that the user has set.
    QHash<QString, int> m_widths;
    int m_fittedRows = 0;
    bool m_isFitting = false;
};

} // namespace stepwatch
