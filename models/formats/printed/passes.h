#pragma once

#include "models/formats/printed/printed_line.h"

namespace stepwatch::printed {

/// Tells the bar of a validation from that of the training, where no word does. It begins between two passes
/// of the training, and has fewer batches.
class UntitledValidation {
public:
    /// For each bar that is drawn. Returns whether it is such a validation's.
    bool follow(const Line& bar, bool mayBeOfTraining);

private:
    qint64 m_trainingTotal = 0;
    /// Of the shorter bar that has begun since the training's was last drawn, or 0.
    qint64 m_total = 0;
    bool m_hasAdvanced = false;
};

/// Tells another training, such as the next fold, from the next epoch, where both just start the count again.
/// The loss is then back at its first value, after it had stayed far below that.
class TrainingRestarts {
public:
    /// For each line of the training that has a loss. Returns whether another training begins with it.
    bool follow(const Count& count, double loss);

private:
    std::optional<double> m_firstLoss;
    /// In the second half of the current pass.
    std::optional<double> m_highestLateLoss;
    qint64 m_lastCount = 0;
};

} // namespace stepwatch::printed
