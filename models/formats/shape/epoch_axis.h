#pragma once

#include <QtGlobal>

#include <map>
#include <optional>

namespace stepwatch {

/// Lets a step that starts again with each epoch count on across the epochs. Any other stays as it is.
class EpochAxis {
public:
    qint64 place(qint64 step, std::optional<double> epoch);

private:
    std::optional<double> m_epoch;
    /// Of the last row that had an epoch.
    qint64 m_step = 0;
    qint64 m_offset = 0;
    /// By epoch, for a resumed run. Empty until a step has started again.
    std::map<double, qint64> m_offsets;
};

/// The sum, or the nearest step that there is.
qint64 stepSum(qint64 first, qint64 second);

} // namespace stepwatch
