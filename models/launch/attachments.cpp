#include "models/launch/attachments.h"

#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/config/benchmark/benchmark_fields.h"
#include "models/config/benchmark/benchmark_kind.h"
#include "models/config/benchmark/command_line.h"
#include "models/config/hook/hook_fields.h"
#include "models/config/hook/hook_kind.h"
#include "models/config/hook/sibling_kinds.h"
#include "models/config/machine/machine_fields.h"
#include "models/config/machine/machine_kind.h"
#include "models/config/machine/references.h"
#include "models/config/machine/trainer_command.h"
#include "models/config/profiler/profiler_fields.h"
#include "models/config/profiler/profiler_kind.h"
#include "models/sources/home_path.h"
#include "models/text/json_text.h"
#include "models/text/shell_words.h"
#include "models/text/yaml_edit.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

Json withRunDir(const Json& value, const QString& root) {
    if (value.isString()) {
        return QString(value.text()).replace(kRunDirWord, root);
    }
    Json result = value.items().empty() ? value : Json();
    for (qsizetype i = 0; i < std::ssize(value.items()); ++i) {
        Json item = withRunDir(value.items()[i], root);
        if (value.isObject()) {
            result.addNew(value.keys()[i], std::move(item));
        } else {
            result.append(std::move(item));
        }
    }
    return result;
}

/// smdebug lower-cases the whole profiler config, paths included. Returns whether `alias` is used.
bool placeProfilerOutput(Json& config, const RunLayout& layout, const QString& alias) {
    using namespace profiler_fields;
    Json parameters = memberInAnyCase(config, kParameters);
    // Without parameters profiling is off, and adding a path would turn it on.
    const bool isOff = memberInAnyCase(config, kDisableProfiler) == Json::boolean(true);
    if ((parameters.keys().isEmpty() && !isOff) || !memberInAnyCase(parameters, kLocalPath).isAbsent()) {
        return false;
    }
    const QString folder = layout.profilerFolder();
    const bool needsAlias = folder != folder.toLower();
    parameters.set(kLocalPath.key, needsAlias ? alias : folder);
    setInAnyCase(config, kParameters, parameters);
    return needsAlias;
}

/// It imports code that lies there, and that the launch does not fetch.
bool needsUsualWorkspace(const Json& benchmark) {
    const auto isRelative = [](const QString& path) { return !path.isEmpty() && !path.startsWith(u'/'); };
    return benchmark[perfzero::kRepositories.key].text().isEmpty() &&
           std::ranges::any_of(commaItems(benchmark[perfzero::kPythonPath.key]), isRelative);
}

RunLayout placeholderLayout() {
    return {.root = kRunDirWord};
}

} // namespace

Attachments attachmentsOf(const RunFile& file, const RunLayout& layout, const QString& alias) {
    const auto configOf = [&](const ConfigKind& kind) {
        return withRunDir(file.attached(kind), layout.root);
    };
    Attachments result;
    const auto addFile = [&](const ConfigKind& kind, const Json& config, const QString& variable) {
        if (config.isObject()) {
            result.files.push_back({layout.configFile(kind.fileName), formatJson(config) + u'\n'});
            result.variables.emplace_back(variable, result.files.back().path);
        }
    };
    Json hook = configOf(hookKind());
    if (hook.isObject() && hook[hook_fields::kLocalPath.key].text().isEmpty()) {
        hook.set(hook_fields::kLocalPath.key, layout.tensorsFolder());
    }
    Json profiler = configOf(profilerKind());
    if (readsProfilerConfig(file) &&
        profiler_fields::memberInAnyCase(profiler, profiler_fields::kParameters).keys().isEmpty()) {
        profiler_fields::setInAnyCase(profiler, profiler_fields::kDisableProfiler, Json::boolean(true));
    }
    result.profilerAlias = placeProfilerOutput(profiler, layout, alias) ? alias : QString();
    addFile(hookKind(), hook, u"SMDEBUG_CONFIG_FILE_PATH"_s);
    addFile(profilerKind(), profiler, u"SMPROFILER_CONFIG_PATH"_s);
    addFile(tensorBoardKind(), configOf(tensorBoardKind()), u"TENSORBOARD_CONFIG_FILE_PATH"_s);
    addFile(checkpointKind(), configOf(checkpointKind()), u"CHECKPOINT_CONFIG_FILE_PATH"_s);
    if (const Json machine = configOf(machineKind()); machine.isObject()) {
        result.files.push_back({layout.configFile(machineKind().fileName), yaml::format(machine), true});
        const Json resolved = followReferences(machine).config;
        for (const Field& field : {machine_fields::kOutputPath, machine_fields::kLocalDatasets}) {
            if (const QString folder = QDir::cleanPath(resolved[field.key].text());
                paths::isWithin(folder, layout.root) && !isOpen(folder)) {
                result.folders << folder;
            }
        }
        result.arguments << kStaticConfigFlag + u'=' + result.files.back().path;
    }
    if (Json benchmark = configOf(benchmarkKind()); benchmark.isObject()) {
        if (benchmark[perfzero::kWorkspace.key].isAbsent() && !needsUsualWorkspace(benchmark)) {
            benchmark.set(perfzero::kWorkspace.key, layout.attemptFolder() + u"/perfzero"_s);
        }
        result.arguments += perfzero::argumentsOf(benchmark);
    }
    return result;
}

bool readsProfilerConfig(const RunFile& file) {
    const bool hasOwn = !file.value(run_fields::kEnvironment)[u"SMPROFILER_CONFIG_PATH"_s].isAbsent();
    return file.attached(profilerKind()).isObject() || (file.attached(hookKind()).isObject() && !hasOwn);
}

Problems checkAttachments(const RunFile& file) {
    Problems problems;
    for (const auto& [name, path] : attachmentsOf(file, placeholderLayout()).variables) {
        if (const JsonPath own{run_fields::kEnvironment.key, name}; !file.json().at(own).isAbsent()) {
            problems << Problem::warning(
                            own, Tr::tr("The config that is attached to the run overrides %1.").arg(name))
                            .fixedByRemoval();
        }
    }
    return problems;
}

QString asShellLine(const RunFile& file) {
    const Attachments attachments = attachmentsOf(file, placeholderLayout());
    const Target target = file.target();
    const QString folder = !target.copiesWorkdir() ? file.workdir()
                           : target.text(target_fields::kCopyTo).isEmpty()
                               ? placeholderLayout().copiedWorkdir()
                               : target.text(target_fields::kCopyTo);
    const qsizetype tilde = startsAtHome(folder) ? 2 : 0; // quoted, it would not be the home
    QString line = u"cd %1%2 && "_s.arg(folder.left(tilde),
                                        folder.size() > tilde ? shellQuote(folder.mid(tilde)) : QString());
    const Json& environment = file.value(run_fields::kEnvironment);
    for (const QString& name : environment.keys()) {
        const QString& value = environment[name].text();
        const QString inherited =
            u':' + qEnvironmentVariable("PATH"); // in full, it would push the command out of sight
        const bool extendsPath = name == "PATH"_L1 && target.host().isEmpty() && value.endsWith(inherited);
        line +=
            u"%1=%2 "_s.arg(name, extendsPath ? shellQuote(value.chopped(inherited.size())) + uR"(:"$PATH")"_s
                                              : shellQuote(value));
    }
    for (const auto& [name, path] : attachments.variables) {
        line += u"%1=%2 "_s.arg(name, shellQuote(path));
    }
    return line + joinWords(file.command() + attachments.arguments);
}

} // namespace stepwatch
