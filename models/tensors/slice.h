#pragma once

#include "models/formats/tensors/tensor_values.h"
#include "models/tensors/cell_grid.h"

namespace stepwatch {

/// Two axes of a tensor as rows and columns, with every other axis held at one index.
struct Slice {
    /// -1 where the tensor has too few axes.
    int rowAxis = -1;
    int columnAxis = -1;
    /// One for each axis; those of the two do not count.
    std::vector<qint64> indices;

    /// Changed as little as it takes to suit that shape. By default, the last two axes.
    Slice fittedTo(const TensorShape& shape) const;
    qint64 rowCount(const TensorShape& shape) const { return rowAxis < 0 ? 1 : shape[rowAxis]; }
    qint64 columnCount(const TensorShape& shape) const { return columnAxis < 0 ? 1 : shape[columnAxis]; }
    CellWindow fitted(const CellWindow& window, const TensorShape& shape) const {
        return {window.rows.within(rowCount(shape)), window.columns.within(columnCount(shape))};
    }
    /// Of one entry in the tensor: `[3, 0, 12]`.
    QString nameOf(qint64 row, qint64 column) const;

    bool operator==(const Slice&) const = default;
};

// These block. The slice and the window are fitted to the tensor first.

Result<CellGrid> readSlice(const TensorValues& values, const Slice& slice, const CellWindow& window,
                           QSize most, const std::stop_token& stop);

struct SliceTexts {
    CellWindow window;
    /// Row by row, with every digit.
    QStringList texts;
};

/// For a window of a size that a person can look at.
Result<SliceTexts> readSliceTexts(const TensorValues& values, const Slice& slice, const CellWindow& window);

} // namespace stepwatch
