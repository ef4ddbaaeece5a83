#include "models/config/hook/hook_summary.h"

#include "models/base/tr.h"
#include "models/config/hook/hook_fields.h"

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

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
        return {summarize(train)};
    }
    QStringList lines;
    if (!trainSteps.isEmpty()) {
        lines << Tr::tr("Training steps %1").arg(trainSteps);
    }
    if (!evalSteps.isEmpty()) {
        lines << Tr::tr("Evaluation steps %1").arg(evalSteps);
    }
    return lines;
}

} // namespace

QString summarize(const Schedule& schedule) {
    const QString steps = listSteps(schedule);
    return steps.isEmpty() ? Tr::tr("Never saved")
                           : (steps.contains(u',') ? Tr::tr("Steps %1") : Tr::tr("Step %1")).arg(steps);
}

QString summarize(const Contents& contents) {
    const QString parts =
        (contents.hasShape ? contents.reductions + QStringList{Tr::tr("shapes")} : contents.reductions)
            .join(u", "_s);
    if (parts.isEmpty()) {
        return contents.isWhole ? Tr::tr("Whole tensors") : Tr::tr("Nothing");
    }
    return (contents.isWhole ? Tr::tr("Whole tensors, and %1") : Tr::tr("Only %1")).arg(parts);
}

QStringList summarize(const HookEffect& effect, const QString& collection) {
    QStringList lines = summarizeSteps(effect.schedule(collection, HookMode::Train),
                                       effect.schedule(collection, HookMode::Eval));
    if (const Contents contents = effect.contents(collection);
        !contents.isWhole || contents.hasShape || !contents.reductions.isEmpty()) {
        lines << summarize(contents);
    }
    return lines;
}

Inherited inheritedValue(const Field& field, std::optional<HookMode> mode, const Json& hookParameters,
                         const Json& entry, const Framework& framework) {
    using namespace hook_fields;
    Json entries;
    entries.append(entry);
    const Json config = Json::object({{kHookParameters.key, hookParameters}, {kCollections.key, entries}});
    const JsonPath origin =
        HookEffect(config, framework).origin(field, entry[kCollectionName.key].text(), mode);
    if (origin.isEmpty() || config.at(origin).isNull()) {
        return {field.key == kSaveInterval.key ? QString::number(framework.saveInterval)
                                               : field.placeholderText(),
                Tr::tr("default"),
                origin.isEmpty() ? Tr::tr("Not set anywhere, so the default applies.")
                                 : Tr::tr("%1 is null, which means the default and stops the inheritance.")
                                       .arg(origin.last())};
    }
    const QString& value = config.at(origin).text();
    if (origin.first() == kHookParameters.key && !entry.isAbsent()) {
        return {value, Tr::tr("hook"), Tr::tr("Inherited from %1 under All collections.").arg(origin.last())};
    }
    return {value, Tr::tr("all modes"), Tr::tr("Inherited from the row for all modes.")};
}

} // namespace stepwatch
