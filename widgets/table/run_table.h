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
    /// The number of rows and their states, when the columns were last fitted.
    std::pair<int, QSet<QString>> m_fittedShape;
    bool m_isFitting = false;
};

} // namespace stepwatch
