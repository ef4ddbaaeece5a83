#pragma once

#include "models/tensors/slice.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace stepwatch {

/// Chooses the two axes of a slice, and an index on each of the others. It is empty for a tensor of two axes
/// or fewer.
class SliceControls : public QWidget {
    Q_OBJECT

public:
    explicit SliceControls(QWidget* parent = nullptr);

    /// Keeps as much of the choice as fits. Emits nothing.
    void setShape(const TensorShape& shape);
    const Slice& slice() const { return m_slice; }

signals:
    void changed();

private:
    void chooseAxis(int Slice::* role, int Slice::* otherRole, int axis);
    void display();

    QWidget* m_row;
    QComboBox* m_rowAxis;
    QComboBox* m_columnAxis;
    std::vector<QSpinBox*> m_indices;
    TensorShape m_shape;
    Slice m_slice;
};

} // namespace stepwatch
