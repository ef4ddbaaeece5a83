#pragma once

#include "models/config/profiler/profiler_fields.h"

namespace stepwatch {

/// Whether Python counts the value as true, as it does the string "false".
bool isTruthy(const Json& value);
/// A Number or Integer field's value as Python's float() or int() reads it, or nothing if that would raise.
std::optional<double> toPythonNumber(const Field& field, const Json& value);

/// When one category of profiling is active.
struct ProfileWindow {
    /// Past any step that a training reaches.
    static constexpr qint64 kNever = qint64{1} << 53;

    /// From `first` up to, but without, `end`.
    struct Steps {
        qint64 first = 0;
        qint64 end = 0;
    };

    std::optional<double> startStep;
    std::optional<double> stepCount;
    std::optional<double> startTime;
    std::optional<double> seconds;

    /// Nothing if one of the four is not a number.
    static std::optional<ProfileWindow> read(const Json& dict);

    /// Zero counts as unset here.
    bool isBySteps() const;
    bool isByTime() const;
    /// For a job whose step s begins at `jobStart + s * secondsPerStep`.
    Steps steps(double jobStart, double secondsPerStep = 1) const;
    /// In plain words: `Steps 5 to 10`.
    QString describe() const;
};

/// What smdebug makes of the string of one category.
struct CategoryEffect {
    bool isEnabled = false;
    ProfileWindow window;
    /// The options that apply, lower-cased and with their defaults.
    Json options;
};

bool isProfilingEnabled(const Json& config);
/// Off wherever smdebug would raise.
CategoryEffect categoryEffect(const Json& config, const profiler_fields::Category& category);

} // namespace stepwatch
