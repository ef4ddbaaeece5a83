#include "app/cli/check_command.h"

#include "app/cli/output.h"
#include "models/base/tr.h"
#include "models/config/config_kind.h"
#include "models/config/framework.h"
#include "models/sources/absolute_path.h"
#include "models/text/config_file.h"
#include "models/text/json_text.h"

#include <QFileInfo>

#include <cmath>

using namespace Qt::StringLiterals;

namespace stepwatch::cli {
namespace {

constexpr qint64 kMostSteps = 1'000'000;

struct Report {
    Problems problems;
    /// Null when the file cannot be parsed.
    const ConfigKind* kind = nullptr;
    Json value;
};

Report checkFile(const QString& path, const QString& kindName, const CheckOptions& options) {
    const Result<ConfigFile> file = ConfigFile::read(path);
    if (!file) {
        return {{Problem::error({}, file.error().message)}};
    }
    const QString& text = file->text();
    const ConfigKind* kind = kindName.isEmpty() ? detectKind(path, text) : findKind(kindName);
    const Parsed<Json> value = (kind == nullptr ? jsonSyntax() : kind->syntaxFor(text)).parse(text);
    if (!value && (kind != nullptr || path.endsWith(".json"_L1))) {
        return {{Problem::error({}, u"%1: %2"_s.arg(path, value.error().message))}};
    }
    if (kind == nullptr) {
        return {{Problem::error(
            {},
            Tr::tr("%1 looks like no config that Stepwatch knows. Name its kind with --kind.").arg(path))}};
    }
    return {kind->checkFile(*file, *value, options) + kind->checkDisk(*value, options), kind, *value};
}

void printJson(const Report& report, const CheckOptions& options) {
    Json problems(Json::Type::Array);
    for (const Problem& problem : report.problems) {
        problems.append(Json::object({{u"severity"_s, problem.isError() ? u"error"_s : u"warning"_s},
                                      {u"path"_s, toPointer(problem.path)},
                                      {u"message"_s, problem.message}}));
    }
    const bool ok = !hasErrors(report.problems);
    const Json effect = report.kind == nullptr ? Json::object() : report.kind->effect(report.value, options);
    printLine(formatJson(
        Json::object({{u"ok"_s, Json::boolean(ok)}, {u"problems"_s, problems}, {u"effect"_s, effect}}),
        JsonLayout::OneLine));
}

void printText(const Report& report, const CheckOptions& options) {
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
    printLine(Tr::tr("No errors."));
    for (const QString& line : report.kind->describe(report.value, options)) {
        printLine(line);
    }
}

int check(const Arguments& arguments) {
    bool isNumber = false;
    const qint64 stepCount = arguments.value(u"--steps"_s).toLongLong(&isNumber);
    if (!isNumber || stepCount < 0 || stepCount > kMostSteps) {
        return fail(Tr::tr("--steps takes a whole number from 0 to %1.").arg(kMostSteps), BadUsage);
    }
    const QString path = withoutFileScheme(arguments.value(u"FILE"_s));
    CheckOptions options{.framework = arguments.value(u"--framework"_s),
                         .steps = stepCount,
                         .folder = QFileInfo(path).absolutePath()};
    if (arguments.has(u"--start-time"_s)) {
        options.startTime = arguments.value(u"--start-time"_s).toDouble(&isNumber);
        if (!isNumber || !std::isfinite(options.startTime)) {
            return fail(Tr::tr("--start-time takes a number of seconds since 1970."), BadUsage);
        }
    }
    const Report report = checkFile(path, arguments.value(u"--kind"_s), options);
    if (arguments.has(u"--json"_s)) {
        printJson(report, options);
    } else {
        printText(report, options);
    }
    return hasErrors(report.problems) ? BadInput : Success;
}

} // namespace

Command checkCommand() {
    using Kind = Parameter::Kind;
    QStringList kindNames;
    std::ranges::transform(configKinds(), std::back_inserter(kindNames), &ConfigKind::name);
    return {u"check"_s,
            Tr::tr("Check a config or a run file, and show what the trainer will do with it"),
            {{Kind::Positional, u"FILE"_s, Tr::tr("The file to check")},
             {Kind::Option, u"--kind"_s, Tr::tr("Detected when not given"), u"KIND"_s, kindNames},
             {Kind::Option, u"--framework"_s, Tr::tr("The run file's, or else pytorch, when not given"),
              u"NAME"_s, Framework::names()},
             {Kind::Option,
              u"--steps"_s,
              Tr::tr("How many steps of each mode the JSON covers"),
              u"N"_s,
              {},
              u"1000"_s},
             {Kind::Option, u"--start-time"_s,
              Tr::tr("When step 0 begins, in seconds since 1970; now when not given"), u"T"_s},
             {Kind::Flag, u"--json"_s, Tr::tr("Print JSON")}},
            check};
}

} // namespace stepwatch::cli
