#pragma once

#include "models/rules/diagnosis.h"
#include "models/tensors/slice.h"
#include "models/tensors/tensor_address.h"

#include <QWidget>

namespace stepwatch {

/// What the Tensors view is at. The pointers last as long as `diagnosis` does.
struct TensorScene {
    Diagnosis diagnosis;
    /// Those that pass the filter.
    std::vector<const SavedTensor*> listed;
    const SavedTensor* tensor = nullptr;
    SavedStep step;
    TensorQuery query;
    Slice slice;
    QColor color;
};

/// One tab of the Tensors view.
class TensorPage : public QWidget {
    Q_OBJECT

public:
    enum class Uses { Nothing, Comparison, ComparisonAndSlice };

    using QWidget::QWidget;

    /// Whenever anything may have changed, while it is in sight.
    virtual void present(const TensorScene& scene) = 0;
    /// It has gone out of sight, and stops its reading.
    virtual void rest() = 0;
    virtual bool isSettled() const = 0;
    virtual Uses uses() const { return Uses::Nothing; }

signals:
    void stepChosen(qint64 step);
    /// Of the tensor at this step, which may differ from that at others.
    void shapeSeen(const stepwatch::TensorShape& shape);

protected:
    /// What was shown stands this long while the next is read, so that playing does not flicker.
    static constexpr int kPatienceMs = 400;

    /// For a tensor that has no values at this step.
    static QString whyNoValues(const TensorScene& scene);
};

} // namespace stepwatch
