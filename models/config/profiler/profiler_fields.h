#pragma once

#include "models/config/field.h"

/// The keys of smdebug's profilerconfig.json, which match in any letter case.
namespace stepwatch::profiler_fields {

extern const Field kParameters;
extern const Field kDisableProfiler;
// Only SageMaker reads these two.
extern const Field kS3OutputPath;
extern const Field kSamplingInterval;

extern const Field kLocalPath;
extern const Field kRotateSize;
extern const Field kRotateInterval;
extern const Field kOpenFailures;

// Inside the string of a category.
extern const Field kStartStep;
extern const Field kNumSteps;
extern const Field kStartTime;
extern const Field kDuration;
extern const Field kMetricsRegex;
extern const Field kProfilerName;
extern const Field kTimer;

/// One kind of profiling, with a window of its own.
struct Category {
    /// As `stepwatch check` prints it.
    QString name;
    /// Holds a string with a Python dict.
    Field field;
    /// The keys of that dict, besides those of the window.
    Fields options;

    Fields members() const;
};

extern const Category kDetailed;
extern const Category kDataloader;
extern const Category kPython;
extern const Category kDataParallel;

const QList<const Category*>& categories();
const Fields& topLevelFields();
const Fields& parameterFields();

const Json& memberInAnyCase(const Json& object, const Field& field);
/// Keeps the object's spelling of the key. Setting Absent removes every spelling.
void setInAnyCase(Json& object, const Field& field, Json value);
/// A start time is typed as seconds since 1970 or as a local time, and shown as the latter where that is
/// exact.
QString formatStartTime(const Json& value);
Json parseStartTime(const QString& text);
/// The key as `fields` spell it, or nothing if it is none of theirs.
QString usualKey(const Fields& fields, const QString& key);

} // namespace stepwatch::profiler_fields
