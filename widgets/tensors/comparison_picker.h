#pragma once

#include "models/runs/run_set.h"
#include "models/tensors/tensor_address.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QLabel;

namespace stepwatch {

/// Chooses what is subtracted from a tensor: itself at another step, or its like from another worker or run.
class ComparisonPicker : public QWidget {
    Q_OBJECT

public:
    struct Counterpart {
        /// Of the worker or the run.
        QString name;
        Run run;
        SavedTensor tensor;
    };

    explicit ComparisonPicker(QWidget* parent = nullptr);

    /// Nothing for no comparison. Says beside the choice which step was taken. The choice lasts for as long
    /// as it is on offer, and comes back.
    std::optional<TensorAddress> resolve(const Run& run, const SavedTensor& tensor,
                                         const std::vector<SavedStep>& steps, qint64 step,
                                         const std::vector<Counterpart>& counterparts);

signals:
    void changed();

private:
    void offer(const std::vector<Counterpart>& counterparts);

    QComboBox* m_choice;
    QDoubleSpinBox* m_step;
    QLabel* m_note;
    QString m_chosen;
};

} // namespace stepwatch
