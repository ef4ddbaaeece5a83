#pragma once

#include "models/compare/run_table_model.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace stepwatch {

class ScatterChart;

/// One of the table's metrics against one of its hyperparameters.
class ScatterPanel : public QWidget {
    Q_OBJECT

public:
    explicit ScatterPanel(const RunTableModel& model, QWidget* parent = nullptr);

    /// The ids of two columns. For one that the table lacks, the panel chooses.
    void setAxes(const QString& x, const QString& y);
    void refresh(const QList<int>& selectedRows);

signals:
    void axesChosen(const QString& x, const QString& y);
    void clicked(int row, Qt::KeyboardModifiers modifiers);

private:
    /// Returns the column, or -1.
    int offer(QComboBox* box, RunTableModel::Column::Kind kind, const QString& wanted);

    const RunTableModel& m_model;
    QString m_wantedX;
    QString m_wantedY;
    /// The numbers of rows and columns at the last refresh.
    std::pair<int, int> m_shape;
    QComboBox* m_x;
    QComboBox* m_y;
    QLabel* m_leftOut;
    ScatterChart* m_chart;
};

} // namespace stepwatch
