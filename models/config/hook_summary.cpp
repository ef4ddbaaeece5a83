#include "models/config/hook_summary.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(HookSummary)
};

/// "0, 10, 20, …", and the last step if there is one.
QString listSteps(const Schedule& schedule) {
    constexpr qint64 kMultiplesShown = 3;
    constexpr qint64 kListedShown = 8;
    const qint64 count = kMultiplesShown + std::min<qint64>(std::ssize(schedule.listed), kListedShown);
    const std::vector<qint64> steps = schedule.steps(Schedule::kNoEnd, count + 2);
    QStringList items;
    for (const qint64 step : steps) {
        items << QString::number(step);
    }
    if (items.size() == count + 2) {
        items = items.first(count) << u"…"_s;
        if (schedule.end != Schedule::kNoEnd) {
            const bool hasMultiples = schedule.interval > 0 && schedule.start < schedule.end;
            const qint64 lastMultiple =
                hasMultiples ? (schedule.end - 1) / schedule.interval * schedule.interval : 0;
            items << QString::number(std::max(lastMultiple < schedule.start ? 0 : lastMultiple,
                                              schedule.listed.empty() ? 0 : *schedule.listed.rbegin()));
        }
    }
    return items.join(u", "_s);
}

QStringList summarizeSteps(const Schedule& train, const Schedule& eval) {
    const QString trainSteps = listSteps(train);
    const QString evalSteps = listSteps(eval);
    if (train == eval || (trainSteps.isEmpty() && evalSteps.isEmpty())) {
        return {trainSteps.isEmpty() ? Text::tr("Never saved") : Text::tr("Steps %1").arg(trainSteps)};
    }
    QStringList lines;
    if (!trainSteps.isEmpty()) {
        lines << Text::tr("Training steps %1").arg(trainSteps);
    }
    if (!evalSteps.isEmpty()) {
        lines << Text::tr("Evaluation steps %1").arg(evalSteps);
    }
    return lines;
}

} // namespace

QStringList summarize(const HookEffect& effect, const QString& collection) {
    QStringList lines = summarizeSteps(effect.schedule(collection, HookMode::Train),
                                       effect.schedule(collection, HookMode::Eval));
    if (const QString reductions = effect.reductions(collection).join(u", "_s); !reductions.isEmpty()) {
        lines << (effect.savesWholeTensors(collection) ? Text::tr("Whole tensors, and %1")
                                                       : Text::tr("Only %1"))
                     .arg(reductions);
    }
    return lines;
}

} // namespace stepwatch
