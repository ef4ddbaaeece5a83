#include "models/runs/profile_request.h"

#include "models/base/tr.h"
#include "models/config/hook/hook_forecast.h"
#include "models/config/profiler/profiler_effect.h"
#include "models/config/profiler/profiler_fields.h"
#include "models/config/profiler/profiler_kind.h"
#include "models/config/run/run_file.h"
#include "models/hosts/host.h"
#include "models/launch/attachments.h"
#include "models/sources/schemes.h"
#include "models/text/config_file.h"
#include "models/text/json_text.h"
#include "models/watch/run_catalog.h"

#include <QDateTime>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

constexpr qint64 kLargestConfig = qint64{1} << 20;

Result<> replaceConfig(const Location& file, const ProfileRequest& request, bool isForSmdebug) {
    const QString path = file.toString();
    const Result<QByteArray> bytes = sourceFor(file)->readOne({path, 0, kLargestConfig});
    if (!bytes) {
        return failure(Tr::tr("The job has no profiler config to replace. %1").arg(bytes.error().message),
                       bytes.error().code);
    }
    return parseJson(*bytes, path).and_then([&](const Json& config) -> Result<> {
        // smdebug drops its config while it reloads it. If its timeline thread looks just then, that dies,
        // and the job hangs.
        if (isForSmdebug && isProfilingEnabled(config)) {
            return failure(Tr::tr(
                "smdebug's timelines are on already. Changing its config now could hang the training."));
        }
        Script script{
            uR"(replace() { cp -p -- "$1" "$1.$$" && printf '%s\n' "$2" >"$1.$$" && mv -f -- "$1.$$" "$1" || { rm -f -- "$1.$$"; exit 1; }; })"_s +
            u'\n'};
        script.call({u"replace"_s, file.path(), formatJson(request.appliedTo(config))});
        return outputOnHostOf(file, script).map([](const QString&) {});
    });
}

} // namespace

Json ProfileRequest::appliedTo(Json config) const {
    using namespace profiler_fields;
    Json parameters = memberInAnyCase(config, kParameters);
    const bool wasOn = memberInAnyCase(config, kDisableProfiler).isAbsent();
    const QString window = uR"({"NumSteps": %1})"_s.arg(steps);
    setInAnyCase(parameters, kDetailed.field, window);
    setInAnyCase(parameters, kDataloader.field, window);
    const Json python = memberInAnyCase(parameters, kPython.field);
    const QString pythonWindow = python.text().contains("pyinstrument"_L1, Qt::CaseInsensitive)
                                     ? window.chopped(1) + uR"(, "ProfilerName": "pyinstrument"})"_s
                                     : window;
    if (wasOn && !python.isAbsent()) {
        setInAnyCase(parameters, kPython.field, pythonWindow);
    } else { // smdebug dies of Python profiling that it did not start with
        setInAnyCase(parameters, kPython.field, {});
        config.set(u"StepwatchParameters"_s, Json::object({{kPython.field.key, pythonWindow}}));
    }
    setInAnyCase(config, kParameters, parameters);
    setInAnyCase(config, kDisableProfiler, {});
    if (!wasOn) {
        config.set(u"OnlyInWindows"_s, Json::boolean(true));
    }
    // smdebug heeds only a file that differs.
    config.set(u"RequestedAt"_s, Json::integer(QDateTime::currentMSecsSinceEpoch()));
    return config;
}

QString whyNotProfilable(const Run& run) {
    if (!run.launched || run.launched->status.state != RunState::Running) {
        return Tr::tr("Only a run that Stepwatch launched, and that is running, can be profiled.");
    }
    // A hook config says nothing of the script, since any command can be given one.
    const RunFile file = run.runFile ? RunFile(*run.runFile) : RunFile();
    const bool hasHook =
        hasOwnHook(run) || file.attached(profilerKind()).isObject() || hasHookTensors(*run.data);
    return hasHook && readsProfilerConfig(file)
               ? QString()
               : Tr::tr("No hook has been heard from in this run. Launch it with “Tensors and checks”, or, "
                        "if its script uses smdebug, with a hook config.");
}

bool hasOwnHook(const Run& run) {
    if (run.data->isSmdebugInCharge) {
        return false;
    }
    return (run.runFile && RunFile(*run.runFile).recordsTensors()) ||
           run.data->scalarsByTag.contains(u"time/step_seconds"_s);
}

Result<> requestProfile(const Run& run, const ProfileRequest& request) {
    for (const Location& folder : QList{run.location} + run.launched->parts) {
        const RunLayout layout{folder.path(), run.launched->attempt};
        if (Result<> replaced = replaceConfig(folder.withPath(layout.configFile(profilerKind().fileName)),
                                              request, !hasOwnHook(run));
            !replaced) {
            return replaced;
        }
    }
    return {};
}

} // namespace stepwatch
