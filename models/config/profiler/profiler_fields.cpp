#include "models/config/profiler/profiler_fields.h"

#include "models/text/json_text.h"

#include <QDateTime>

using namespace Qt::StringLiterals;

namespace stepwatch::profiler_fields {

using Type = Field::Type;

const Field kParameters{.key = u"ProfilingParameters"_s, .type = Type::Object};
const Field kDisableProfiler{
    .key = u"DisableProfiler"_s,
    .type = Type::Boolean,
    .label = QT_TRANSLATE_NOOP("Field", "Turn profiling off, but keep these settings"),
    .help = QT_TRANSLATE_NOOP("Field", "A running job follows changes to this file. Turning profiling off "
                                       "and on again is safe with Stepwatch's hook, but hangs smdebug's.")};
const Field kS3OutputPath{.key = u"S3OutputPath"_s,
                          .label = QT_TRANSLATE_NOOP("Field", "S3 output"),
                          .help = QT_TRANSLATE_NOOP("Field", "Where SageMaker uploads the output."),
                          .hint = QT_TRANSLATE_NOOP("Field", "s3://bucket/folder")};
const Field kSamplingInterval{
    .key = u"ProfilingIntervalInMilliseconds"_s,
    .type = Type::Choice,
    .label = QT_TRANSLATE_NOOP("Field", "Sample every (ms)"),
    .help = QT_TRANSLATE_NOOP("Field", "How often SageMaker samples the CPUs and GPUs."),
    .fallback = u"500"_s,
    .choices = {u"100"_s, u"200"_s, u"500"_s, u"1000"_s, u"5000"_s, u"60000"_s}};

const Field kLocalPath{
    .key = u"LocalPath"_s,
    .type = Type::Folder,
    .label = QT_TRANSLATE_NOOP("Field", "Folder"),
    .help = QT_TRANSLATE_NOOP("Field", "When empty, a run launched from Stepwatch uses its own folder."),
    .fallback = u"/opt/ml/output/profiler"_s};
const Field kRotateSize{.key = u"RotateMaxFileSizeInBytes"_s,
                        .type = Type::Number,
                        .label = QT_TRANSLATE_NOOP("Field", "New file after (bytes)"),
                        .fallback = u"10485760"_s};
const Field kRotateInterval{
    .key = u"RotateFileCloseIntervalInSeconds"_s,
    .type = Type::Number,
    .label = QT_TRANSLATE_NOOP("Field", "New file after (s)"),
    .help = QT_TRANSLATE_NOOP("Field", "The timeline goes on in a new file at whichever limit comes first."),
    .fallback = u"60"_s};
const Field kOpenFailures{
    .key = u"FileOpenFailThreshold"_s,
    .type = Type::Integer,
    .label = QT_TRANSLATE_NOOP("Field", "Failures allowed"),
    .help = QT_TRANSLATE_NOOP("Field", "How often a timeline file may fail to open before smdebug gives up."),
    .fallback = u"50"_s};

const Field kStartStep{.key = u"StartStep"_s,
                       .type = Type::Integer,
                       .label = QT_TRANSLATE_NOOP("Field", "First step"),
                       .hint = QT_TRANSLATE_NOOP("Field", "At once")};
const Field kNumSteps{.key = u"NumSteps"_s,
                      .type = Type::Integer,
                      .label = QT_TRANSLATE_NOOP("Field", "Number of steps"),
                      .fallback = u"1"_s};
const Field kStartTime{
    .key = u"StartTimeInSecSinceEpoch"_s,
    .type = Type::Number,
    .label = QT_TRANSLATE_NOOP("Field", "Start time"),
    .help = QT_TRANSLATE_NOOP("Field", "Seconds since 1970, or a local time such as 2030-01-31 14:00."),
    .hint = QT_TRANSLATE_NOOP("Field", "At once")};
const Field kDuration{.key = u"DurationInSeconds"_s,
                      .type = Type::Number,
                      .label = QT_TRANSLATE_NOOP("Field", "Duration (s)"),
                      .hint = QT_TRANSLATE_NOOP("Field", "One step")};
const Field kMetricsRegex{
    .key = u"MetricsRegex"_s,
    .label = QT_TRANSLATE_NOOP("Field", "Pattern"),
    .help = QT_TRANSLATE_NOOP("Field", "A Python regular expression, matched from the start of a metric's "
                                       "lower-cased name."),
    .fallback = u".*"_s};
const Field kProfilerName{
    .key = u"ProfilerName"_s,
    .type = Type::Choice,
    .label = QT_TRANSLATE_NOOP("Field", "Profiler"),
    .help = QT_TRANSLATE_NOOP("Field", "cprofile counts every call; pyinstrument samples, and costs less."),
    .fallback = u"cprofile"_s,
    .choices = {u"cprofile"_s, u"pyinstrument"_s}};
const Field kTimer{.key = u"cProfileTimer"_s,
                   .type = Type::Choice,
                   .label = QT_TRANSLATE_NOOP("Field", "cProfile's timer"),
                   .help = QT_TRANSLATE_NOOP(
                       "Field",
                       "In smdebug, total_time and cpu_time tick every 10 ms, so most calls show 0. The "
                       "timer named default is Python's own, and much finer."),
                   .fallback = u"total_time"_s,
                   .choices = {u"total_time"_s, u"cpu_time"_s, u"off_cpu_time"_s, u"default"_s}};

const Category kDetailed{
    u"detailed"_s,
    {.key = u"DetailedProfilingConfig"_s,
     .label = QT_TRANSLATE_NOOP("Field", "Detailed"),
     .help = QT_TRANSLATE_NOOP("Field",
                               "Every operator on the CPU and GPU, from the framework's own profiler.")}};
const Category kDataloader{u"dataloader"_s,
                           {.key = u"DataloaderProfilingConfig"_s,
                            .label = QT_TRANSLATE_NOOP("Field", "Dataloader"),
                            .help = QT_TRANSLATE_NOOP("Field", "The time it takes to fetch each batch.")},
                           {kMetricsRegex}};
const Category kPython{
    u"python"_s,
    {.key = u"PythonProfilingConfig"_s,
     .label = QT_TRANSLATE_NOOP("Field", "Python"),
     .help = QT_TRANSLATE_NOOP("Field", "The time spent in each function. Adding this to a running job is "
                                        "safe with Stepwatch's hook, but crashes smdebug's.")},
    {kProfilerName, kTimer}};
const Category kDataParallel{
    u"smdataparallel"_s,
    {.key = u"SMDataParallelProfilingConfig"_s,
     .label = QT_TRANSLATE_NOOP("Field", "SMDataParallel"),
     .help = QT_TRANSLATE_NOOP("Field", "The exchange of gradients in SageMaker's data-parallel library.")}};

Fields Category::members() const {
    Fields fields{kStartStep, kNumSteps, kStartTime, kDuration};
    fields.insert(fields.end(), options.begin(), options.end());
    return fields;
}

const QList<const Category*>& categories() {
    static const QList<const Category*> all{&kDetailed, &kDataloader, &kPython, &kDataParallel};
    return all;
}

const Fields& topLevelFields() {
    static const Fields fields{kS3OutputPath, kSamplingInterval, kParameters, kDisableProfiler};
    return fields;
}

const Fields& parameterFields() {
    static const Fields fields{kLocalPath,      kRotateSize,       kRotateInterval, kOpenFailures,
                               kDetailed.field, kDataloader.field, kPython.field,   kDataParallel.field};
    return fields;
}

const Json& memberInAnyCase(const Json& object, const Field& field) {
    return object[keyInAnyCase(object, field.key)];
}

void setInAnyCase(Json& object, const Field& field, Json value) {
    while (value.isAbsent() && !memberInAnyCase(object, field).isAbsent()) {
        object.set(keyInAnyCase(object, field.key), {});
    }
    object.set(keyInAnyCase(object, field.key), std::move(value));
}

QString formatStartTime(const Json& value) {
    const QString time =
        QDateTime::fromSecsSinceEpoch(value.text().toUInt()).toString(u"yyyy-MM-dd HH:mm:ss"_s);
    return parseStartTime(time) == value ? time : value.text();
}

Json parseStartTime(const QString& text) {
    if (Json number = parseJsonText(text).value_or(Json()); number.isNumber()) {
        return number;
    }
    const QDateTime time = QDateTime::fromString(text.trimmed(), Qt::ISODate);
    return time.isValid() ? Json::integer(time.toSecsSinceEpoch()) : Json(text);
}

QString usualKey(const Fields& fields, const QString& key) {
    const auto found =
        std::ranges::find(fields, key.toLower(), [](const Field& field) { return field.key.toLower(); });
    return found == fields.end() ? QString() : found->key;
}

} // namespace stepwatch::profiler_fields
