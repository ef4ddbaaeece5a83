#include "models/config/hook_check.h"

#include "models/config/hook_fields.h"
#include "models/config/hook_schedule.h"

#include <QCoreApplication>
#include <QSet>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using namespace hook_fields;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(HookCheck)
};

/// The hook's parameters or a collection's.
Problems checkParameters(const Fields& fields, Json parameters) {
    Problems problems;
    for (const QString& key : {kSaveRawTensor.key, kSaveShape.key}) {
        if (parameters[kReductions.key].isAbsent() && !parameters[key].isAbsent()) {
            problems << Problem::warning({key},
                                         Text::tr("%1 has no effect without reductions beside it.").arg(key));
            parameters.set(key, {}); // never read, so any value will do
        }
    }
    for (Problem problem : checkObject(fields, parameters)) {
        if (problem.isError() && problem.isWithin({kIncludeWorkers.key})) {
            problem = Problem::warning(problem.path,
                                       Text::tr(R"(Anything but "all" saves only the first worker.)"));
        }
        problems << problem;
    }
    for (const Field& field : fields) {
        if (field.key.endsWith(kSaveInterval.key) && toInteger(parameters[field.key]).value_or(0) < 0) {
            problems << Problem::warning({field.key},
                                         Text::tr("A negative interval acts like a positive one."));
        }
    }
    return problems;
}

Problems checkEntry(const Json& entry, const Framework& framework, const QSet<QString>& namesWithPatterns) {
    Problems problems = checkObject({kCollectionName, kCollectionParameters}, entry);
    const Json& parameters = entry[kCollectionParameters.key];
    problems += under({kCollectionParameters.key}, checkParameters(collectionParameters(), parameters));
    const QString& name = entry[kCollectionName.key].text();
    if (name.isEmpty()) {
        problems << Problem::error({kCollectionName.key}, Text::tr("A collection needs a name."));
    } else if (!framework.builtIn.contains(name) && !namesWithPatterns.contains(name)) {
        problems << Problem::error(
            {kCollectionParameters.key, kIncludeRegex.key},
            Text::tr("“%1” is not built in for %2, so it needs a pattern.").arg(name, framework.name) +
                suggestion(name, framework.builtIn));
    } else if (name == "losses"_L1 && !parameters[kReductions.key].isAbsent()) {
        problems << Problem::warning({kCollectionParameters.key, kReductions.key},
                                     Text::tr("Losses are never reduced."));
    }
    for (const HookMode mode : kHookModes) {
        for (const Field* field : {&kSaveInterval, &kStartStep, &kEndStep, &kSaveSteps}) {
            const QString key = keyForMode(*field, mode);
            if (!HookEffect::isScheduled(name, mode) && !parameters[key].isAbsent()) {
                problems << Problem::warning(
                    {kCollectionParameters.key, key},
                    Text::tr("Gradients are never saved in %1 mode.").arg(modeName(mode)));
            }
        }
    }
    return problems;
}

Problems checkEntries(const std::vector<Json>& entries, const Framework& framework) {
    QSet<QString> namesWithPatterns;
    for (const Json& entry : entries) {
        if (!entry[kCollectionParameters.key][kIncludeRegex.key].isAbsent()) {
            namesWithPatterns << entry[kCollectionName.key].text();
        }
    }
    Problems problems;
    QSet<QString> seen;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        Problems own = checkEntry(entries[i], framework, namesWithPatterns);
        const QString& name = entries[i][kCollectionName.key].text();
        if (!name.isEmpty() && seen.contains(name)) {
            own << Problem::warning(
                {kCollectionName.key},
                Text::tr("“%1” is listed more than once. Only its last schedule counts.").arg(name));
        }
        seen << name;
        problems += under({QString::number(i)}, own);
    }
    return problems;
}

Problems checkSchedule(const HookEffect& effect, const QString& collection, HookMode mode) {
    const Schedule schedule = effect.schedule(collection, mode);
    const auto origin = [&](const Field& field) { return effect.origin(field, collection, mode); };
    const bool usuallyRuns = mode == HookMode::Train || mode == HookMode::Eval;
    if (schedule.interval == 0) {
        return {
            usuallyRuns
                ? Problem::error(
                      origin(kSaveInterval),
                      Text::tr(
                          "An interval of 0 divides by zero at the first step. Use 1 to save every step."))
                : Problem::warning(origin(kSaveInterval),
                                   Text::tr("An interval of 0 divides by zero if the script runs in %1 mode.")
                                       .arg(modeName(mode)))};
    }
    Problems problems;
    if (!usuallyRuns) {
        return problems;
    }
    const bool hasRange = schedule.start < schedule.end;
    if (schedule.steps(Schedule::kNoEnd, 1).empty()) {
        problems << Problem::warning(
            origin(kEndStep),
            Text::tr("No step is saved: no multiple of the interval lies between start_step and end_step."));
    } else if (hasRange && schedule.start > 0 && schedule.start % schedule.interval != 0) {
        problems << Problem::warning(
            origin(kStartStep),
            Text::tr(
                "Step %1 is not a multiple of the interval, and start_step does not shift the multiples.")
                .arg(schedule.start));
    }
    if (hasRange && !schedule.listed.empty() && origin(kSaveInterval).isEmpty()) {
        problems << Problem::warning(
            origin(kSaveSteps),
            Text::tr("These steps are saved besides every %1. For these alone, set end_step to 0.")
                .arg(schedule.interval));
    }
    return problems;
}

/// Many collections and modes can inherit one key. It gets one problem, from the mode that matters most.
Problems checkSchedules(const HookEffect& effect) {
    Problems problems;
    QSet<JsonPath> reported;
    const QStringList collections = effect.collections();
    for (const HookMode mode : kHookModes) {
        for (const QString& collection : collections) {
            if (!HookEffect::isScheduled(collection, mode)) {
                continue;
            }
            for (const Problem& problem : checkSchedule(effect, collection, mode)) {
                if (!reported.contains(problem.path)) {
                    reported << problem.path;
                    problems << problem;
                }
            }
        }
    }
    return problems;
}

} // namespace

bool looksLikeHook(const Json& json) {
    const QStringList keys{kLocalPath.key, kHookParameters.key, kCollections.key, u"S3OutputPath"_s};
    return json == Json::object() || std::ranges::any_of(keys, [&json](const QString& key) {
               return json.keys().contains(key, Qt::CaseInsensitive);
           });
}

Problems checkHook(const Json& config, const Framework& framework) {
    if (!config.isObject()) {
        return {Problem::error({}, Text::tr("A hook config is a JSON object in { }."))};
    }
    Problems problems = checkObject({kLocalPath, kHookParameters, kCollections}, config);
    problems += under({kHookParameters.key}, checkParameters(hookParameters(), config[kHookParameters.key]));
    if (const Json& entries = config[kCollections.key]; entries.isArray()) {
        problems += under({kCollections.key}, checkEntries(entries.items(), framework));
    }
    return problems + checkSchedules(HookEffect(config, framework));
}

} // namespace stepwatch
