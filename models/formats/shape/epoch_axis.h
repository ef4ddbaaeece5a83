#pragma once

#include <QtGlobal>

#include <cmath>
#include <map>
#include <optional>

namespace stepwatch {

/// Lets a step that starts again with each epoch count on across the epochs. Any other stays as it is.
class EpochAxis {
public:
    /// With `mustRestart`, a step that stays as it is in a new epoch has started again.
    qint64 place(qint64 step, std::optional<double> epoch, bool mustRestart = false);
    /// For a validation, which may count its own batches. It then belongs to the training's latest step.
    /// Nothing unless that is in the same epoch.
    std::optional<qint64> placeBeside(qint64 step, std::optional<double> epoch) const;

private:
    std::optional<double> m_epoch;
    /// Of the last row that had an epoch.
    qint64 m_step = 0;
    qint64 m_offset = 0;
    /// By epoch, for a resumed run. Empty until a step has started again.
    std::map<double, qint64> m_offsets;
};

/// A fraction, as of an epoch, counts for the whole step that it is in.
inline std::optional<qint64> toStep(double number) {
    return std::abs(number) < 9e18 ? std::optional(static_cast<qint64>(std::floor(number))) : std::nullopt;
}

/// The sum, or the nearest step that there is.
qint64 stepSum(qint64 first, qint64 second);

} // namespace stepwatch
