#include "models/config/hook/hook_check.h"

#include "models/base/tr.h"
#include "models/config/field_check.h"
#include "models/config/hook/hook_fields.h"
#include "models/config/hook/hook_schedule.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using namespace hook_fields;

/// Also takes out of `parameters` what smdebug never reads, for which any value will do.
Problems checkContents(Json& parameters) {
    Problems problems;
    const Json reductions = parameters[kReductions.key];
    for (const QString& key : {kSaveRawTensor.key, kSaveShape.key}) {
        if (!reductions.isAbsent() || parameters[key].isAbsent()) {
            continue;
        }
        const Problem problem =
            Problem::warning({key}, Tr::tr("%1 has no effect without reductions beside it.").arg(key));
        problems << (parameters[key] == Json::boolean(true)
                         ? problem.fixedAt({kReductions.key}, Tr::tr("Add an empty list of them"), QString())
                         : problem.fixedByRemoval());
        parameters.set(key, {});
    }
    if (reductions.isString() && commaItems(reductions).join(QString()).isEmpty() &&
        toFlag(parameters[kSaveRawTensor.key]) != true && toFlag(parameters[kSaveShape.key]) != true) {
        problems << Problem::warning({kReductions.key},
                                     Tr::tr("An empty list of reductions saves nothing at all."))
                        .fixedByRemoval();
    }
    return problems;
}

/// The hook's parameters or a collection's.
Problems checkParameters(const Fields& fields, Json parameters) {
    Problems problems = checkContents(parameters);
    for (Problem problem : checkObject(fields, parameters)) {
        if (problem.isError() && problem.isWithin({kIncludeWorkers.key})) {
            problem =
                Problem::warning(problem.path, Tr::tr(R"(Anything but "all" saves only the first worker.)"))
                    .fixedByUsing(u"all"_s);
        }
        problems << problem;
    }
    for (const Field& field : fields) {
        const Json& value = parameters[field.key];
        if (const qint64 interval = toInteger(value).value_or(0);
            field.key.endsWith(kSaveInterval.key) && interval < 0) {
            problems << Problem::warning({field.key}, Tr::tr("A negative interval acts like a positive one."))
                            .fixedByUsing(QString::number(-interval));
        }
    }
    if (toFlag(parameters[kExportTensorBoard.key]) == false &&
        !parameters[kTensorBoardFolder.key].text().isEmpty()) {
        problems << Problem::warning(
                        {kTensorBoardFolder.key},
                        Tr::tr("This turns the export on, although %1 is false.").arg(kExportTensorBoard.key))
                        .fixedByRemoval();
    }
    return problems;
}

Problem notBuiltIn(const QString& name, const Framework& framework) {
    Problem problem = Problem::error(
        {kCollectionParameters.key, kIncludeRegex.key},
        Tr::tr("“%1” is not built in for %2, so it needs a pattern.").arg(name, framework.name));
    for (const QString& other : Framework::names()) {
        if (Framework::named(other).builtIn.contains(name)) {
            problem.message += u' ' + Tr::tr("It is built in for %1.").arg(other);
            return problem;
        }
    }
    const QString meant = closestTo(name, framework.builtIn);
    problem.message += suggestion(name, framework.builtIn);
    return meant.isEmpty() ? problem
                           : problem.fixedAt({kCollectionName.key}, Tr::tr("Rename to %1").arg(meant), meant);
}

Problems checkEntry(const Json& entry, const Framework& framework, const QSet<QString>& namesWithPatterns) {
    Problems problems = checkObject({kCollectionName, kCollectionParameters}, entry);
    const Json& parameters = entry[kCollectionParameters.key];
    problems += under({kCollectionParameters.key}, checkParameters(collectionParameters(), parameters));
    const QString& name = entry[kCollectionName.key].text();
    if (name.isEmpty()) {
        problems << Problem::error({kCollectionName.key}, Tr::tr("A collection needs a name."));
    } else if (!framework.builtIn.contains(name) && !namesWithPatterns.contains(name)) {
        problems << notBuiltIn(name, framework);
    } else if (!HookEffect::isReducible(name) && !parameters[kReductions.key].isAbsent()) {
        problems << Problem::warning({kCollectionParameters.key, kReductions.key},
                                     Tr::tr("“%1” holds scalars, which are never reduced.").arg(name))
                        .fixedByRemoval();
    }
    for (const HookMode mode : kHookModes) {
        for (const Field& field : scheduleFields()) {
            const QString key = keyForMode(field, mode);
            if (!HookEffect::isScheduled(name, mode) && !parameters[key].isAbsent()) {
                problems << Problem::warning(
                                {kCollectionParameters.key, key},
                                Tr::tr("Gradients are never saved in %1 mode.").arg(modeName(mode)))
                                .fixedByRemoval();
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
                Tr::tr("“%1” is listed more than once. Only its last schedule counts.").arg(name));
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
        const Problem problem =
            usuallyRuns
                ? Problem::error(origin(kSaveInterval),
                                 Tr::tr("An interval of 0 divides by zero at the first step."))
                : Problem::warning(origin(kSaveInterval),
                                   Tr::tr("An interval of 0 divides by zero if the script runs in %1 mode.")
                                       .arg(modeName(mode)));
        return {problem.fixedBy(Tr::tr("Save every step"), u"1"_s)};
    }
    Problems problems;
    if (!usuallyRuns) {
        return problems;
    }
    const bool hasRange = schedule.start < schedule.end;
    if (schedule.steps(Schedule::kNoEnd, 1).empty()) {
        problems << Problem::warning(
            origin(kEndStep),
            Tr::tr("No step is saved: no multiple of the interval lies between start_step and end_step."));
    } else if (hasRange && schedule.start > 0 && schedule.start % schedule.interval != 0) {
        problems << Problem::warning(origin(kStartStep),
                                     Tr::tr("Step %1 is not a multiple of the interval, and start_step "
                                            "does not shift the multiples.")
                                         .arg(schedule.start))
                        .fixedByUsing(
                            QString::number(schedule.start / schedule.interval * schedule.interval));
    }
    if (hasRange && !schedule.listed.empty() && origin(kSaveInterval).isEmpty()) {
        JsonPath end = origin(kSaveSteps);
        end.last().replace(kSaveSteps.key, kEndStep.key);
        problems << Problem::warning(
                        origin(kSaveSteps),
                        Tr::tr("These add to the default interval of %1, rather than replacing it.")
                            .arg(schedule.interval))
                        .fixedAt(end, Tr::tr("Save these alone"), u"0"_s);
    }
    return problems;
}

/// Saving every tensor takes in the labels, and PyTorch computes some reductions only of floats.
Problems checkReductionsOfLabels(const Json& config, const Framework& framework) {
    static const QRegularExpression forFloats(u"mean|std|variance|norm"_s);
    const HookEffect effect(config, framework);
    const QStringList risky = effect.contents(u"all"_s).reductions.filter(forFloats);
    if (framework.name != "pytorch"_L1 || toFlag(config[kHookParameters.key][kSaveAll.key]) != true ||
        risky.isEmpty()) {
        return {};
    }
    const Problem problem =
        Problem::warning({kHookParameters.key, kSaveAll.key},
                         Tr::tr("smdebug crashes on integer inputs, such as labels, when it takes their %1.")
                             .arg(risky.first()));
    Json entries = config[kCollections.key];
    const auto all = std::ranges::find(entries.items(), u"all"_s,
                                       [](const Json& entry) { return entry[kCollectionName.key].text(); });
    const QString index = QString::number(all - entries.items().begin());
    if (all == entries.items().end()) {
        entries.append(Json::object({{kCollectionName.key, u"all"_s}}));
    }
    entries.setAt({index, kCollectionParameters.key, kReductions.key}, u"min,max"_s);
    return {problem.fixedAt({kCollections.key}, Tr::tr("Take only their range"), entries)};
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
    const QStringList keys{kLocalPath.key, kHookParameters.key, kCollections.key, kS3OutputPath.key};
    return json == Json::object() || std::ranges::any_of(keys, [&json](const QString& key) {
               return json.keys().contains(key, Qt::CaseInsensitive);
           });
}

Problems checkHook(const Json& config, const Framework& framework) {
    if (!config.isObject()) {
        return {Problem::error({}, Tr::tr("A hook config is a JSON object in { }."))};
    }
    Problems problems = checkObject({kLocalPath, kS3OutputPath, kHookParameters, kCollections}, config);
    if (!config[kS3OutputPath.key].isAbsent()) {
        takeWithin({kS3OutputPath.key}, problems);
        problems << Problem::warning(
                        {kS3OutputPath.key},
                        Tr::tr("Only SageMaker reads %1; smdebug itself ignores it.").arg(kS3OutputPath.key))
                        .fixedByRemoval();
    }
    for (const JsonPath& path : {JsonPath{kLocalPath.key}, {kHookParameters.key, kTensorBoardFolder.key}}) {
        problems += under(path, checkUnexpandedHome(config.at(path)));
    }
    problems += under({kHookParameters.key}, checkParameters(hookParameters(), config[kHookParameters.key]));
    if (const Json& entries = config[kCollections.key]; entries.isArray()) {
        problems += under({kCollections.key}, checkEntries(entries.items(), framework));
    }
    return problems + checkSchedules(HookEffect(config, framework)) +
           checkReductionsOfLabels(config, framework);
}

Problems checkHookFolder(const Json& config, const CheckOptions& options) {
    const QString& given = config[kLocalPath.key].text();
    const QDir folder(QDir(options.folder).filePath(given));
    if (!given.isEmpty() && folder.exists(u"training_job_end.ts"_s)) {
        const Problems problems{Problem::error(
            {kLocalPath.key},
            Tr::tr(
                "%1 holds a trial that has ended, and smdebug refuses to write there. Choose another folder.")
                .arg(folder.path()))};
        return options.run.isAbsent() ? asWarnings(problems)
                                      : problems; // the file may be for another machine
    }
    if (!given.isEmpty() && folder.exists(u"claim.smd"_s)) {
        return {Problem::warning({kLocalPath.key},
                                 Tr::tr("A run that is going on, or was killed, has left claim.smd in %1. "
                                        "While it is there, no tensors are saved.")
                                     .arg(folder.path()))};
    }
    return {};
}

} // namespace stepwatch
