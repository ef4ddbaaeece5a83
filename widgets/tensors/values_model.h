#pragma once

#include "models/tensors/slice.h"

#include <QAbstractTableModel>

namespace stepwatch {

/// A slice as a table, of which one tile is known. Qt's headers take memory for each row, so a huge slice is
/// shown a part at a time.
class ValuesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setSize(qint64 rows, qint64 columns);
    void setTile(SliceTexts tile);
    /// Moves the part that is shown, if it has to.
    QModelIndex bringIn(qint64 row, qint64 column);
    const CellWindow& shownPart() const { return m_part; }
    bool knows(const CellWindow& window) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void showPartAround(qint64 row, qint64 column);

    qint64 m_rows = 0;
    qint64 m_columns = 0;
    CellWindow m_part;
    SliceTexts m_tile;
};

} // namespace stepwatch
