#include "models/config/profiler/profiler_check.h"

#include "models/base/tr.h"
#include "models/config/field_check.h"
#include "models/config/framework.h"
#include "models/config/profiler/profiler_effect.h"
#include "models/config/profiler/python_literal.h"
#include "models/config/python_regex.h"
#include "models/text/json_text.h"

#include <QRegularExpression>

#include <cmath>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using namespace profiler_fields;

/// smdebug's own examples have it, but nothing reads it.
const Field kProfilerEnabled{.key = u"ProfilerEnabled"_s};

JsonPath pathOf(const Json& object, const Field& field) {
    return {keyInAnyCase(object, field.key)};
}

Problem warningAt(const Json& object, const Field& field, const QString& message) {
    return Problem::warning(pathOf(object, field), message);
}

/// Keys that are neither among `fields` nor judged elsewhere, and keys that another spelling overrides.
Problems checkKeys(const Fields& fields, const Json& object, const Fields& judgedElsewhere = {}) {
    Problems problems;
    for (const QString& key : object.keys()) {
        if (usualKey(fields, key).isEmpty()) {
            if (usualKey(judgedElsewhere, key).isEmpty()) {
                problems << unknownKey(key, keysOf(fields), object);
                const QString meant = problems.last().fix->newKey;
                if (!meant.isEmpty() && !object[keyInAnyCase(object, meant)].isAbsent()) {
                    problems.last() = problems.last().fixedByRemoval();
                }
            }
        } else if (const QString last = keyInAnyCase(object, key); last != key) {
            problems << Problem::warning(
                            {key}, Tr::tr("Letter case does not count, so %1 overrides this key.").arg(last))
                            .fixedByRemoval();
        }
    }
    return problems;
}

/// `consequence` says what smdebug does about a string that it cannot read as a number.
Problems checkNumber(const Json& object, const Field& field, const QString& consequence) {
    const Json& value = memberInAnyCase(object, field);
    const JsonPath path = pathOf(object, field);
    const bool isWhole = field.type == Field::Type::Integer;
    const std::optional<double> number = toPythonNumber(field, value);
    const std::optional<double> real = toPythonNumber(kDuration, value);
    if (value.isAbsent()) {
        return {};
    }
    if (!number && !value.isString()) {
        return {Problem::error(path, Tr::tr("smdebug crashes unless this is a number.")).fixedByRemoval()};
    }
    if (!number || (std::isnan(*number) && field.key == kRotateSize.key)) {
        const Problem problem = Problem::warning(
            path, (isWhole ? Tr::tr("This is not a whole number.") : Tr::tr("This is not a number.")) + u' ' +
                      consequence);
        return {real && std::abs(*real) < ProfileWindow::kNever
                    ? problem.fixedByUsing(Json::integer(static_cast<qint64>(*real)))
                    : problem.fixedByRemoval()};
    }
    if (real && std::isinf(*real) && (isWhole || field.key == kRotateSize.key)) {
        return {Problem::error(path, Tr::tr("smdebug crashes on an infinite number here.")).fixedByRemoval()};
    }
    if (isWhole && real && *real != std::trunc(*real)) {
        return {Problem::warning(path, Tr::tr("The fraction is dropped."))
                    .fixedByUsing(Json::integer(static_cast<qint64>(*number)))};
    }
    return {};
}

Problems checkStepWindow(const Json& dict, const ProfileWindow& window) {
    if (window.stepCount.value_or(1) <= 0) {
        return {warningAt(dict, kNumSteps, Tr::tr("With fewer than one step, nothing is profiled."))
                    .fixedByUsing(Json::integer(1))};
    }
    if (window.startStep.value_or(0) < 0) {
        return {warningAt(dict, kStartStep,
                          Tr::tr("Steps begin at 0, and the ones before it are lost from the count."))
                    .fixedByUsing(Json::integer(0))};
    }
    if (window.isBySteps()) {
        return {};
    }
    Json counted = dict;
    setInAnyCase(counted, kNumSteps, Json::integer(1));
    const Problem problem =
        window.startStep
            ? warningAt(dict, kStartStep,
                        Tr::tr("Without a number of steps, 0 counts as unset, and nothing is profiled."))
            : Problem::warning({}, Tr::tr("Without steps or a time, nothing is profiled."));
    return {problem.fixedAt({}, Tr::tr("Profile step 0"), counted)};
}

Problems checkTimeWindow(const Json& dict, const ProfileWindow& window, double now) {
    constexpr double kYear5000 = 1e11;
    const double start = window.startTime.value_or(now);
    const double seconds = window.seconds.value_or(0);
    if (seconds < 0 || std::isnan(start + seconds)) {
        return {warningAt(dict, std::isnan(start) ? kStartTime : kDuration,
                          Tr::tr("With this value, nothing is profiled."))
                    .fixedByRemoval()};
    }
    if (start > kYear5000 && start < ProfileWindow::kNever) {
        return {warningAt(dict, kStartTime,
                          Tr::tr("This is thousands of years away. It must be in seconds, not milliseconds."))
                    .fixedByUsing(Json::integer(static_cast<qint64>(start / 1000)))};
    }
    if (seconds > 0 && start + seconds <= now) {
        return {warningAt(dict, kStartTime, Tr::tr("This window is already over, so nothing is profiled."))
                    .fixedBy(Tr::tr("Start at once"), {})};
    }
    if (window.seconds == 0.0) {
        return {warningAt(dict, kDuration, Tr::tr("A duration of 0 means one step.")).fixedByRemoval()};
    }
    return {};
}

Problems checkWindow(const Json& dict, double now) {
    Problems problems;
    for (const Field& field : {kStartStep, kNumSteps, kStartTime, kDuration}) {
        problems += checkNumber(dict, field, Tr::tr("smdebug turns this kind of profiling off."));
    }
    const std::optional<ProfileWindow> window = ProfileWindow::read(dict);
    if (!window) {
        return problems;
    }
    if (window->isBySteps() && window->isByTime()) {
        Json bySteps = dict;
        setInAnyCase(bySteps, kStartTime, {});
        setInAnyCase(bySteps, kDuration, {});
        return problems << Problem::warning(
                               {}, Tr::tr("Steps and a time together turn this kind of profiling off."))
                               .fixedAt({}, Tr::tr("Keep the steps"), bySteps);
    }
    return problems +
           (window->isByTime() ? checkTimeWindow(dict, *window, now) : checkStepWindow(dict, *window));
}

Problems checkChoice(const Json& dict, const Field& field) {
    const Json& value = memberInAnyCase(dict, field);
    if (value.isAbsent() || field.choices.contains(value.text().toLower())) {
        return {};
    }
    const QString closest = closestTo(value.text().toLower(), field.choices);
    const QString message =
        Tr::tr("Anything but %1 turns this kind of profiling off.").arg(field.choices.join(u", "_s));
    return {warningAt(dict, field, message).fixedByUsing(closest.isEmpty() ? field.fallback : closest)};
}

Problems checkPythonOptions(const Json& dict) {
    const Json& name = memberInAnyCase(dict, kProfilerName);
    if (name.text().toLower() == "pyinstrument"_L1 && !memberInAnyCase(dict, kTimer).isAbsent()) {
        return {warningAt(dict, kTimer, Tr::tr("pyinstrument ignores the timer.")).fixedByRemoval()};
    }
    return checkChoice(dict, kProfilerName) + checkChoice(dict, kTimer);
}

/// `pattern` is what smdebug gets, which is lower-cased before Python resolves its escapes.
Problems checkPattern(const Json& dict, const Json& pattern) {
    if (!pattern.isAbsent() && !pattern.isString()) {
        return {Problem::error(pathOf(dict, kMetricsRegex),
                               Tr::tr("smdebug crashes unless this is text in quotes."))
                    .fixedByRemoval()};
    }
    if (const QString cause = pythonRegexError(pattern.text()); !cause.isEmpty()) {
        return {warningAt(dict, kMetricsRegex,
                          Tr::tr("Once lower-cased, this is not a valid pattern: %1. smdebug turns this "
                                 "kind of profiling off.")
                              .arg(cause))};
    }
    static const QRegularExpression escape(uR"(\\.)"_s);
    const QString& written = memberInAnyCase(dict, kMetricsRegex).text();
    for (const QRegularExpressionMatch& match : escape.globalMatch(written)) {
        if (const QString given = match.captured(); given != given.toLower()) {
            const Problem problem = warningAt(
                dict, kMetricsRegex,
                Tr::tr("smdebug lower-cases the file, so %1 becomes %2.").arg(given, given.toLower()));
            const QString opposite = u"[^%1]"_s.arg(given.toLower());
            const bool isClass = u"DSW"_s.contains(given[1]) &&
                                 !written.left(match.capturedStart()).remove(u"[^\\"_s).contains(u'[');
            return {isClass ? problem.fixedBy(Tr::tr("Use %1").arg(opposite),
                                              QString(written).replace(match.capturedStart(), 2, opposite))
                            : problem};
        }
    }
    return {};
}

Problems checkFramework(const Category& category, const CheckOptions& options) {
    if (options.usesOwnHook || Framework::named(options.framework).name != "pytorch"_L1) {
        return {};
    }
    if (&category == &kDetailed) {
        return {Problem::warning(
            {},
            Tr::tr("smdebug does this only with PyTorch 1.5 to 1.8. Later versions need stepwatch_hook."))};
    }
    if (&category == &kDataloader) {
        return {Problem::warning(
            {},
            Tr::tr("smdebug does this only with AWS's own build of PyTorch. Others need stepwatch_hook."))};
    }
    return {};
}

/// For a dict that was written as JSON: a string with its members that Python can read.
Problem fixedByRewriting(const Problem& problem, const Json& written) {
    Json dict = Json::object();
    for (const QString& key : written.keys()) {
        dict.set(key, written[key].isString() || written[key].isNumber() ? written[key] : Json());
    }
    return dict.keys().isEmpty() ? problem.fixedByRemoval()
                                 : problem.fixedBy(Tr::tr("Rewrite it"), updatePythonDict({}, dict));
}

Problems checkDict(const Category& category, const Json& dict, const Json& lowered,
                   const CheckOptions& options) {
    Problems problems = checkKeys(category.members(), dict) + checkWindow(dict, options.startTime);
    if (&category == &kPython) {
        problems += checkPythonOptions(dict);
    } else if (&category == &kDataloader) {
        problems += checkPattern(dict, memberInAnyCase(lowered, kMetricsRegex));
    }
    return problems + checkFramework(category, options);
}

/// smdebug raises no error about a profiler that is turned off.
Problems excused(Problems problems, bool isOff) {
    return isOff ? asWarnings(std::move(problems)) : problems;
}

Problems checkCategory(const Category& category, const Json& value, const CheckOptions& options, bool isOff) {
    if (value.isAbsent()) {
        return {};
    }
    if (!value.isString()) {
        const Problem problem =
            Problem::error({}, Tr::tr("smdebug crashes unless this is a string that holds a dict."));
        return excused({fixedByRewriting(problem, value)}, isOff);
    }
    const Result<Json> dict = parsePythonLiteral(value.text());
    const Result<Json> lowered = dict ? parsePythonLiteral(value.text().toLower()) : dict;
    if (!lowered) { // an error even while the profiler is off, since a running job reads the file again
        const Problem problem =
            Problem::error({}, Tr::tr("smdebug runs this text as Python, and it is not a plain literal: %1.")
                                   .arg(lowered.error().message));
        return {fixedByRewriting(problem, parseJsonText(value.text()).value_or(Json()))};
    }
    if (dict->keys().isEmpty()) {
        return {
            Problem::warning({}, Tr::tr("Only a dict with steps or a time turns this kind of profiling on."))
                .fixedByRemoval()};
    }
    Problems problems = checkDict(category, *dict, *lowered, options);
    for (Problem& problem : problems) {
        if (problem.fix) { // the document knows only the string
            problem.fix =
                Fix{problem.fix->label, {}, updatePythonDict(value.text(), problem.fix->appliedTo(*dict))};
        }
    }
    return excused(problems, isOff);
}

Problems checkOutput(const Json& parameters) {
    Problems problems;
    const Json& folder = memberInAnyCase(parameters, kLocalPath);
    if (!folder.isAbsent() && (!folder.isString() || folder.text().contains(QChar(0)))) {
        problems << Problem::error(pathOf(parameters, kLocalPath),
                                   Tr::tr("smdebug cannot write anything unless this is a path in quotes."))
                        .fixedByRemoval();
    } else if (const QString lower = folder.text().toLower(); lower != folder.text()) {
        problems << warningAt(parameters, kLocalPath,
                              Tr::tr("smdebug lower-cases the file, and so writes to %1.").arg(lower))
                        .fixedBy(Tr::tr("Use lower case"), lower);
    }
    problems += under(pathOf(parameters, kLocalPath), checkUnexpandedHome(folder));
    const QString consequence =
        Tr::tr("smdebug drops the folder and all three limits, and writes to %1.").arg(kLocalPath.fallback);
    for (const Field& field : {kRotateSize, kRotateInterval, kOpenFailures}) {
        problems += checkNumber(parameters, field, consequence);
    }
    return problems;
}

Problems checkParameters(const Json& parameters, const CheckOptions& options, bool isOff) {
    if (!parameters.isObject() && !parameters.isNull() && !parameters.isAbsent()) {
        return excused(
            {Problem::error({}, Tr::tr("smdebug crashes unless this is an object in { }.")).fixedByRemoval()},
            isOff);
    }
    Problems problems = checkKeys(parameterFields(), parameters, {kDisableProfiler, kProfilerEnabled}) +
                        excused(checkOutput(parameters), isOff);
    for (const Category* category : categories()) {
        problems +=
            under(pathOf(parameters, category->field),
                  checkCategory(*category, memberInAnyCase(parameters, category->field), options, isOff));
    }
    return problems;
}

/// Switches that look as if they turned profiling on or off.
Problems checkFalseSwitches(const Json& config) {
    const JsonPath parameters = pathOf(config, kParameters);
    Problems problems;
    for (const auto& [parent, field] : {std::pair{JsonPath(), kProfilerEnabled},
                                        {parameters, kProfilerEnabled},
                                        {parameters, kDisableProfiler}}) {
        const JsonPath path = parent + pathOf(config.at(parent), field);
        if (config.at(path).isAbsent()) {
            continue;
        }
        const Problem problem = Problem::warning(
            path, Tr::tr("%1 is ignored here. Only %2 at the top of the file turns profiling off.")
                      .arg(field.key, kDisableProfiler.key));
        Json turnedOff = config;
        turnedOff.setAt(path, {});
        setInAnyCase(turnedOff, kDisableProfiler, Json::boolean(true));
        const bool meansOff = toFlag(config.at(path)) == (field.key == kDisableProfiler.key);
        problems << (meansOff ? problem.fixedAt({}, Tr::tr("Turn profiling off"), turnedOff)
                              : problem.fixedByRemoval());
    }
    return problems;
}

Problems checkMisplacedParameters(const Json& config) {
    Problems problems;
    for (const Field& field : parameterFields()) {
        const Json& value = memberInAnyCase(config, field);
        Json parameters = memberInAnyCase(config, kParameters);
        if (value.isAbsent()) {
            continue;
        }
        const Problem problem =
            warningAt(config, field, Tr::tr("%1 counts only inside %2.").arg(field.key, kParameters.key));
        if (!memberInAnyCase(parameters, field).isAbsent()) {
            problems << problem.fixedByRemoval();
            continue;
        }
        Json moved = config;
        setInAnyCase(parameters, field, value);
        setInAnyCase(moved, field, {});
        setInAnyCase(moved, kParameters, parameters);
        problems << problem.fixedAt({}, Tr::tr("Move it there"), moved);
    }
    return problems;
}

Problems checkTopLevel(const Json& config) {
    Fields judgedElsewhere = parameterFields();
    judgedElsewhere.push_back(kProfilerEnabled);
    for (const QString& ours :
         {u"OnlyInWindows"_s, u"StepwatchParameters"_s, u"RequestedAt"_s}) { // for our own hook
        judgedElsewhere.push_back({.key = ours});
    }
    Problems problems = checkKeys(topLevelFields(), config, judgedElsewhere) + checkFalseSwitches(config) +
                        checkMisplacedParameters(config);
    if (const Json& disable = memberInAnyCase(config, kDisableProfiler);
        isTruthy(disable) && toFlag(disable.isString() ? Json(disable.text().toLower()) : disable) != true) {
        problems << warningAt(config, kDisableProfiler,
                              Tr::tr("Any text turns profiling off, even \"false\"."))
                        .fixedByUsing(Json::boolean(false));
    }
    for (const Field& field : {kS3OutputPath, kSamplingInterval}) {
        if (!memberInAnyCase(config, field).isAbsent()) {
            problems << warningAt(
                            config, field,
                            Tr::tr("Only SageMaker reads %1; smdebug itself ignores it.").arg(field.key))
                            .fixedByRemoval();
        }
    }
    return problems;
}

} // namespace

bool looksLikeProfiler(const Json& json) {
    const Fields telling{kParameters, kDisableProfiler, kSamplingInterval};
    return std::ranges::any_of(
        telling, [&json](const Field& field) { return !memberInAnyCase(json, field).isAbsent(); });
}

Problems checkProfiler(const Json& config, const CheckOptions& options) {
    if (!config.isObject()) {
        return {Problem::warning(
            {}, Tr::tr("A profiler config is an object in { }. Anything else turns profiling off."))};
    }
    const bool isOff = isTruthy(memberInAnyCase(config, kDisableProfiler));
    return checkTopLevel(config) +
           under(pathOf(config, kParameters),
                 checkParameters(memberInAnyCase(config, kParameters), options, isOff));
}

} // namespace stepwatch
