#include "widgets/tensors/slice_controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSpinBox>

namespace stepwatch {

namespace {

constexpr int kMostAxes = 32;

} // namespace

SliceControls::SliceControls(QWidget* parent)
    : QWidget(parent), m_row(new QWidget), m_rowAxis(new QComboBox), m_columnAxis(new QComboBox) {
    m_rowAxis->setObjectName("rowAxis");
    m_rowAxis->setAccessibleName(tr("Axis of the rows"));
    m_columnAxis->setAccessibleName(tr("Axis of the columns"));
    auto* row = new QHBoxLayout(m_row);
    row->setContentsMargins({});
    for (QComboBox* box : {m_rowAxis, m_columnAxis}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        row->addWidget(box);
    }
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_row);
    layout->addStretch();
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    display();
    connect(m_rowAxis, &QComboBox::activated, this,
            [this](int axis) { chooseAxis(&Slice::rowAxis, &Slice::columnAxis, axis); });
    connect(m_columnAxis, &QComboBox::activated, this,
            [this](int axis) { chooseAxis(&Slice::columnAxis, &Slice::rowAxis, axis); });
}

void SliceControls::setShape(const TensorShape& shape) {
    if (std::exchange(m_shape, shape) == shape) {
        return;
    }
    m_slice = m_slice.fittedTo(shape);
    const int rank = std::min(static_cast<int>(shape.size()), kMostAxes);
    m_rowAxis->clear();
    m_columnAxis->clear();
    for (int axis = 0; axis < rank; ++axis) {
        m_rowAxis->addItem(tr("Rows: axis %1 (%2)").arg(axis).arg(shape[axis]));
        m_columnAxis->addItem(tr("Columns: axis %1 (%2)").arg(axis).arg(shape[axis]));
        if (axis == std::ssize(m_indices)) {
            QSpinBox* box = m_indices.emplace_back(new QSpinBox);
            box->setObjectName(QStringLiteral("sliceIndex%1").arg(axis));
            box->setPrefix(tr("Axis %1: ").arg(axis));
            box->setAccessibleName(tr("Index on axis %1").arg(axis));
            m_row->layout()->addWidget(box);
            connect(box, &QSpinBox::valueChanged, this, [this, axis](int index) {
                m_slice.indices[axis] = index;
                emit changed();
            });
        }
    }
    display();
}

void SliceControls::chooseAxis(int Slice::* role, int Slice::* otherRole, int axis) {
    if (m_slice.*otherRole == axis) {
        m_slice.*otherRole = m_slice.*role;
    }
    m_slice.*role = axis;
    display();
    emit changed();
}

void SliceControls::display() {
    m_row->setVisible(m_shape.size() > 2);
    m_rowAxis->setCurrentIndex(m_slice.rowAxis);
    m_columnAxis->setCurrentIndex(m_slice.columnAxis);
    for (int axis = 0; QSpinBox * box : m_indices) {
        const QSignalBlocker blocker(box);
        box->setVisible(axis < std::ssize(m_shape) && axis != m_slice.rowAxis && axis != m_slice.columnAxis);
        if (axis < std::ssize(m_shape)) {
            box->setMaximum(
                static_cast<int>(std::clamp<qint64>(m_shape[axis] - 1, 0, std::numeric_limits<int>::max())));
            box->setValue(static_cast<int>(m_slice.indices[axis]));
        }
        ++axis;
    }
}

} // namespace stepwatch
