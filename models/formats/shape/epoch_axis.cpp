#include "models/formats/shape/epoch_axis.h"

#include <QtNumeric>

#include <algorithm>
#include <limits>

namespace stepwatch {

qint64 EpochAxis::place(qint64 step, std::optional<double> epoch, bool mustRestart) {
    if (epoch && std::isfinite(*epoch)) {
        const bool startsAgain = step < m_step || (step == m_step && (mustRestart || !m_offsets.empty()));
        if (m_epoch && *epoch > *m_epoch && startsAgain) {
            // A count from 0 has one step more than its last number.
            m_offset = stepSum(stepSum(m_offset, m_step), step == 0 ? 1 : 0);
            m_offsets[*epoch] = m_offset;
        } else if (m_epoch && *epoch < *m_epoch) {
            const auto later = m_offsets.upper_bound(*epoch);
            m_offset = later != m_offsets.begin() ? std::prev(later)->second : 0;
        }
        m_epoch = epoch;
        m_step = step;
    }
    return stepSum(m_offset, step);
}

std::optional<qint64> EpochAxis::placeBeside(qint64 step, std::optional<double> epoch) const {
    return epoch && epoch == m_epoch ? std::optional(stepSum(m_offset, std::max(step, m_step)))
                                     : std::nullopt;
}

qint64 stepSum(qint64 first, qint64 second) {
    using Limits = std::numeric_limits<qint64>;
    qint64 sum = 0;
    return !qAddOverflow(first, second, &sum) ? sum : second > 0 ? Limits::max() : Limits::min();
}

} // namespace stepwatch
