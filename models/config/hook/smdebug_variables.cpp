#include "models/config/hook/smdebug_variables.h"

#include "models/base/tr.h"
#include "models/config/field_check.h"

using namespace Qt::StringLiterals;

namespace stepwatch::smdebug_variables {
namespace {

using Type = Field::Type;

const Field kLogLevel{.key = u"SMDEBUG_LOG_LEVEL"_s,
                      .type = Type::Choice,
                      .label = QT_TRANSLATE_NOOP("Field", "Log level"),
                      .fallback = u"info"_s,
                      .choices = u"debug info warning error critical off"_s.split(u' ')};
const Field kCallableCache{
    .key = u"SMDEBUG_KERAS_CALLABLE_CACHE_TYPE"_s,
    .type = Type::Choice,
    .label = QT_TRANSLATE_NOOP("Field", "Keras callable cache"),
    .help = QT_TRANSLATE_NOOP(
        "Field",
        "How long the Keras hook keeps the functions that it builds. Clearing saves memory and costs time."),
    .fallback = u"CACHE_PER_MODE"_s,
    .choices = u"CACHE_PER_MODE CLEAR_FOR_EACH_MODE OFF"_s.split(u' ')};
const Field kWaitWindow{
    .key = u"SMDEBUG_INCOMPLETE_STEP_WAIT_WINDOW"_s,
    .type = Type::Integer,
    .label = QT_TRANSLATE_NOOP("Field", "Incomplete steps"),
    .help = QT_TRANSLATE_NOOP("Field", "For smdebug's reader: how many steps may lack a worker's data before "
                                       "the older half counts as complete."),
    .fallback = u"1000"_s,
    .isQuoted = true};
const Field kRetryLimit{
    .key = u"SMDEBUG_MISSING_EVENT_FILE_RETRY_LIMIT"_s,
    .type = Type::Integer,
    .label = QT_TRANSLATE_NOOP("Field", "Missing-file retries"),
    .help = QT_TRANSLATE_NOOP(
        "Field", "For smdebug's reader: how often to look for an event file that an index names."),
    .fallback = u"100"_s,
    .isQuoted = true};
const Field kEndDelay{
    .key = u"SMDEBUG_TRAINING_END_DELAY_REFRESH"_s,
    .type = Type::Integer,
    .label = QT_TRANSLATE_NOOP("Field", "Wait at the end (s)"),
    .help = QT_TRANSLATE_NOOP(
        "Field", "For smdebug's reader: how long to wait for late files once the training has ended."),
    .fallback = u"1"_s,
    .isQuoted = true};

Problems checkChoice(const Field& field, const QString& value) {
    if (field.choices.contains(value, field.key == kLogLevel.key ? Qt::CaseInsensitive : Qt::CaseSensitive)) {
        return {};
    }
    const Problem problem = Problem::warning(
        {}, Tr::tr("smdebug takes this for %1.")
                    .arg(field.key == kLogLevel.key ? field.fallback : field.choices.last()) +
                suggestion(value, field.choices));
    const QString meant = closestTo(value, field.choices);
    return {meant.isEmpty() ? problem.fixedByRemoval() : problem.fixedByUsing(meant)};
}

} // namespace

const Field kJobName{
    .key = u"TRAINING_JOB_NAME"_s,
    .label = QT_TRANSLATE_NOOP("Field", "SageMaker job name"),
    .help = QT_TRANSLATE_NOOP("Field", "Makes smdebug act as inside SageMaker: it uses the TensorBoard "
                                       "folder, and never marks the trial as ended."),
    .hint = QT_TRANSLATE_NOOP("Field", "None")};

const Fields& all() {
    static const Fields fields{kLogLevel, kCallableCache, kWaitWindow, kRetryLimit, kEndDelay, kJobName};
    return fields;
}

Problems check(const Json& environment) {
    Problems problems;
    QStringList known = keysOf(all()) << u"SMDEBUG_LOG_PATH"_s << u"SMDEBUG_CONFIG_FILE_PATH"_s;
    for (const QString& name : environment.keys()) {
        const QString& value = environment[name].text();
        const auto field = std::ranges::find(all(), name, &Field::key);
        if (field != all().end() && environment[name].isString()) {
            problems += under({name}, field->type == Type::Choice ? checkChoice(*field, value)
                                                                  : checkValue(*field, value));
        } else if (!known.contains(name) && !closestTo(name, known).isEmpty() &&
                   name.startsWith("SMDEBUG"_L1, Qt::CaseInsensitive)) {
            problems << unknownKey(name, known, environment);
        } else if (name == "USE_SMDEBUG"_L1 && toFlag(value.toLower()) == false) {
            problems << Problem::warning(
                            {name},
                            Tr::tr(
                                "With this, smdebug's get_hook returns nothing, and no tensors are saved."))
                            .fixedByRemoval();
        }
    }
    return problems;
}

} // namespace stepwatch::smdebug_variables
