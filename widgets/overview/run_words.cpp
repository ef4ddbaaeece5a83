#include "widgets/overview/run_words.h"

#include "models/base/tr.h"
#include "models/runs/tracked_run.h"
#include "models/text/numbers.h"

namespace stepwatch {

QString stateInWords(const ListedRun& listed) {
    if (const std::optional<RunStatus> status = statusOf(listed.run)) {
        return describe(*status);
    }
    const std::optional<double> last = listed.lastActivity();
    return last ? Tr::tr("Last logged %1").arg(formatAge(*last)) : QString();
}

QString speedInWords(const RunProgress& progress) {
    const double speed = progress.stepsPerSecond.value_or(0);
    return speed >= 100 ? Tr::tr("%1 steps/s").arg(formatCount(std::llround(std::min(speed, 1e15))))
           : speed >= 1 ? Tr::tr("%1 steps/s").arg(formatValue(speed, 3))
           : speed > 0  ? Tr::tr("%1 s/step")
                             .arg(speed < 0.01 ? formatCount(std::llround(std::min(1 / speed, 1e15)))
                                               : formatValue(1 / speed, 3))
                       : QString();
}

QString placeInWords(const RunProgress& progress) {
    if (progress.total > 0) {
        return progress.countsEpochs
                   ? Tr::tr("%1 of %2 epochs")
                         .arg(formatValue(std::floor(progress.done * 10) / 10), formatCount(progress.total))
                   : Tr::tr("Step %1 of %2")
                         .arg(formatCount(std::llround(progress.done)), formatCount(progress.total));
    }
    return progress.step ? Tr::tr("Step %1").arg(formatCount(*progress.step)) : QString();
}

} // namespace stepwatch
