#include "app/cli/check_command.h"

#include "app/cli/output.h"
#include "models/config/hook_check.h"
#include "models/config/hook_summary.h"
#include "models/config/json_text.h"
#include "models/launch/launch_plan.h"

#include <QCoreApplication>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace stepwatch::cli {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(cli)
};

constexpr qint64 kMostSteps = 1'000'000;

struct Report {
    Problems problems;
    std::optional<HookEffect> hook;
};

Report checkRun(const Json& json, const QString& path, const Arguments& arguments) {
    RunFile file(json, QFileInfo(path).absolutePath());
    if (json.isObject() && arguments.has(u"--framework"_s)) {
        file.set(run_fields::kFramework, arguments.value(u"--framework"_s));
    }
    Report report{checkRunFile(file) + checkOnDisk(file)};
    if (const Json& hook = file.value(run_fields::kHook); hook.isObject()) {
        report.hook.emplace(hook, file.framework());
    }
    return report;
}

Report checkFile(const Arguments& arguments) {
    const QString path = arguments.value(u"FILE"_s);
    const Result<QByteArray> bytes = readConfigFile(path);
    const Result<Json> json =
        bytes.and_then([&path](const QByteArray& content) { return parseJson(content, path); });
    if (!json) {
        return {{Problem::error({}, json.error())}};
    }
    const QString kind = arguments.value(u"--kind"_s);
    if (kind == "run"_L1 || (kind.isEmpty() && looksLikeRunFile(*json))) {
        return checkRun(*json, path, arguments);
    }
    if (kind.isEmpty() && !looksLikeHook(*json)) {
        return {{Problem::error(
            {}, Text::tr("%1 looks like neither a run file nor a hook config. Name its kind with --kind.")
                    .arg(path))}};
    }
    const Framework& framework = Framework::named(arguments.value(u"--framework"_s));
    Report report{checkHook(*json, framework), HookEffect(*json, framework)};
    if (!isPlainUtf8(*bytes)) {
        report.problems << Problem::warning(
            {}, Text::tr("smdebug itself reads only UTF-8 without a byte-order mark."));
    }
    return report;
}

Json savesOf(const HookEffect& hook, qint64 stepCount) {
    Json saves = Json::object();
    for (const QString& collection : hook.collections()) {
        Json modes;
        for (const HookMode mode : {HookMode::Train, HookMode::Eval}) {
            Json steps(Json::Type::Array);
            for (const qint64 step : hook.schedule(collection, mode).steps(stepCount)) {
                steps.append(Json::integer(step));
            }
            modes.set(modeName(mode), std::move(steps));
        }
        saves.set(collection, std::move(modes));
    }
    return saves;
}

void printJson(const Report& report, qint64 stepCount) {
    Json problems(Json::Type::Array);
    for (const Problem& problem : report.problems) {
        problems.append(Json::object({{u"severity"_s, problem.isError() ? u"error"_s : u"warning"_s},
                                      {u"path"_s, toPointer(problem.path)},
                                      {u"message"_s, problem.message}}));
    }
    const bool ok = !hasErrors(report.problems);
    const Json effect =
        Json::object({{u"saves"_s, ok && report.hook ? savesOf(*report.hook, stepCount) : Json::object()}});
    printLine(formatJson(
        Json::object({{u"ok"_s, Json::boolean(ok)}, {u"problems"_s, problems}, {u"effect"_s, effect}}),
        JsonLayout::OneLine));
}

void printText(const Report& report) {
    for (const Problem& problem : report.problems) {
        if (problem.isError()) {
            fail(problem.located());
        } else {
            printWarning(problem.located());
        }
    }
    if (hasErrors(report.problems)) {
        return;
    }
    printLine(Text::tr("No errors."));
    for (const QString& collection : report.hook ? report.hook->collections() : QStringList()) {
        printLine(u"%1: %2"_s.arg(collection, summarize(*report.hook, collection).join(u"; "_s)));
    }
}

int check(const Arguments& arguments) {
    bool isNumber = false;
    const qint64 stepCount = arguments.value(u"--steps"_s).toLongLong(&isNumber);
    if (!isNumber || stepCount < 0 || stepCount > kMostSteps) {
        return fail(Text::tr("--steps takes a whole number from 0 to %1.").arg(kMostSteps), BadUsage);
    }
    const Report report = checkFile(arguments);
    if (arguments.has(u"--json"_s)) {
        printJson(report, stepCount);
    } else {
        printText(report);
    }
    return hasErrors(report.problems) ? BadInput : Success;
}

} // namespace

Command checkCommand() {
    using Kind = Parameter::Kind;
    return {
        u"check"_s,
        Text::tr("Check a run file or a hook config, and show what it will save"),
        {{Kind::Positional, u"FILE"_s, Text::tr("The file to check")},
         {Kind::Option, u"--kind"_s, Text::tr("Detected when not given"), u"KIND"_s, {u"hook"_s, u"run"_s}},
         {Kind::Option, u"--framework"_s, Text::tr("The run file's, or else pytorch, when not given"),
          u"NAME"_s, Framework::names()},
         {Kind::Option,
          u"--steps"_s,
          Text::tr("How many steps of each mode the JSON covers"),
          u"N"_s,
          {},
          u"1000"_s},
         {Kind::Flag, u"--json"_s, Text::tr("Print JSON")}},
        check};
}

} // namespace stepwatch::cli
