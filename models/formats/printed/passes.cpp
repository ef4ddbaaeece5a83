#include "models/formats/printed/passes.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace stepwatch::printed {

bool UntitledValidation::follow(const Line& bar, bool mayBeOfTraining) {
    const Count& count = *bar.step;
    if (count.value == 0 && count.total > 0 && count.total < m_trainingTotal && !bar.hasTitle) {
        if (count.total == m_total && m_hasAdvanced) { // twice in a row, so the training has got shorter
            m_trainingTotal = count.total;
        }
        m_total = count.total;
        m_hasAdvanced = false;
    }
    if (m_total > 0 && count.total == m_total && count.total < m_trainingTotal) {
        m_hasAdvanced = m_hasAdvanced || count.value > 0;
        return !bar.hasTitle;
    }
    if (mayBeOfTraining) {
        m_trainingTotal = count.total;
        m_total = 0;
    }
    return false;
}

bool TrainingRestarts::follow(const Count& count, double loss) {
    // In a shorter pass, the loss may stay low by chance.
    constexpr qint64 kFewestBatches = 10;
    bool isRestart = false;
    if (count.value < std::exchange(m_lastCount, count.value)) {
        isRestart = m_firstLoss && m_highestLateLoss && *m_highestLateLoss < *m_firstLoss / 2 &&
                    std::abs(loss - *m_firstLoss) < *m_firstLoss / 4;
        m_highestLateLoss.reset();
    }
    m_firstLoss = m_firstLoss.value_or(loss);
    if (count.total >= kFewestBatches && 2 * count.value >= count.total) {
        m_highestLateLoss = std::max(m_highestLateLoss.value_or(loss), loss);
    }
    return isRestart;
}

} // namespace stepwatch::printed
