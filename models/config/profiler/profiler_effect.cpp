#include "models/config/profiler/profiler_effect.h"

#include "models/base/tr.h"
#include "models/config/profiler/python_literal.h"
#include "models/config/python_regex.h"

#include <QDateTime>
#include <QRegularExpression>

#include <cmath>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using namespace profiler_fields;

std::optional<double> toFloat(const Json& value) {
    static const QRegularExpression spelling(
        uR"(\A\s*[+-]?(inf(inity)?|nan|(?=\.?\d)(\d+(_\d+)*)?(\.(\d+(_\d+)*)?)?(e[+-]?\d+(_\d+)*)?)\s*\z)"_s);
    if (value.isBoolean()) {
        return isTruthy(value) ? 1 : 0;
    }
    const QString text = value.text().toLower();
    if (!spelling.match(text).hasMatch()) {
        return std::nullopt;
    }
    return text.contains("nan"_L1) ? std::nan("")
                                   : QString(text).remove(u'_').replace("infinity"_L1, "inf"_L1).toDouble();
}

qint64 stepAt(double position) {
    return static_cast<qint64>(std::clamp<double>(std::ceil(position), 0, ProfileWindow::kNever));
}

QString describeTime(double unixSeconds) {
    constexpr double kYear10000 = 253'402'300'800;
    return std::abs(unixSeconds) < kYear10000
               ? QDateTime::fromSecsSinceEpoch(static_cast<qint64>(unixSeconds))
                     .toString(u"yyyy-MM-dd HH:mm:ss"_s)
               : QString::number(unixSeconds);
}

/// Absent if one of them turns the category off.
Json readOptions(const Json& dict, const Category& category) {
    Json options = Json::object();
    for (const Field& field : category.options) {
        if (field.key == kTimer.key && options[kProfilerName.key].text() != kProfilerName.fallback) {
            continue;
        }
        const Json& given = memberInAnyCase(dict, field);
        const Json value = given.isAbsent() ? Json(field.fallback) : given;
        const bool isValid = field.type == Field::Type::Choice ? field.choices.contains(value.text())
                                                               : pythonRegexError(value.text()).isEmpty();
        if (!value.isString() || !isValid) {
            return {};
        }
        options.set(field.key, value);
    }
    return options;
}

} // namespace

bool isTruthy(const Json& value) {
    if (value.isNumber()) {
        return value.text().toDouble() != 0;
    }
    return value.isBoolean() ? value == Json::boolean(true)
                             : !value.text().isEmpty() || !value.items().empty();
}

std::optional<double> toPythonNumber(const Field& field, const Json& value) {
    if (field.type != Field::Type::Integer) {
        return toFloat(value);
    }
    const std::optional<qint64> integer = toInteger(value);
    return integer ? std::optional(static_cast<double>(*integer)) : std::nullopt;
}

std::optional<ProfileWindow> ProfileWindow::read(const Json& dict) {
    bool isReadable = true;
    const auto member = [&](const Field& field) {
        const Json& value = memberInAnyCase(dict, field);
        const std::optional<double> number = toPythonNumber(field, value);
        isReadable = isReadable && (number || value.isAbsent());
        return number;
    };
    const ProfileWindow window{member(kStartStep), member(kNumSteps), member(kStartTime), member(kDuration)};
    return isReadable ? std::optional(window) : std::nullopt;
}

bool ProfileWindow::isBySteps() const {
    return startStep.value_or(0) != 0 || stepCount.value_or(0) != 0;
}

bool ProfileWindow::isByTime() const {
    return startTime.value_or(0) != 0 || seconds.value_or(0) != 0;
}

ProfileWindow::Steps ProfileWindow::steps(double jobStart, double secondsPerStep) const {
    if (isBySteps()) {
        const qint64 first = stepAt(startStep.value_or(0));
        return {first, std::max(first, stepAt(startStep.value_or(0) + stepCount.value_or(1)))};
    }
    const double start = startTime.value_or(jobStart);
    const double end = start + seconds.value_or(0);
    if (!isByTime() || std::isnan(end)) {
        return {};
    }
    const qint64 first = stepAt((start - jobStart) / secondsPerStep);
    return {first, seconds.value_or(0) == 0 ? first + 1
                                            : std::max(first, stepAt((end - jobStart) / secondsPerStep))};
}

QString ProfileWindow::describe() const {
    if (isByTime()) {
        const QString start = startTime ? describeTime(*startTime) : Tr::tr("the start");
        return seconds.value_or(0) == 0 ? Tr::tr("One step from %1").arg(start)
                                        : Tr::tr("%1 s from %2").arg(QString::number(*seconds), start);
    }
    const auto [first, end] = steps(0);
    if (first == end) {
        return Tr::tr("No step");
    }
    return end == first + 1 ? Tr::tr("Step %1").arg(first) : Tr::tr("Steps %1 to %2").arg(first).arg(end - 1);
}

bool isProfilingEnabled(const Json& config) {
    return !isTruthy(memberInAnyCase(config, kDisableProfiler)) &&
           !memberInAnyCase(config, kParameters).keys().isEmpty();
}

CategoryEffect categoryEffect(const Json& config, const Category& category) {
    const Json& text = memberInAnyCase(memberInAnyCase(config, kParameters), category.field);
    const Json dict = parsePythonLiteral(text.text().toLower()).value_or(Json());
    if (!isProfilingEnabled(config) || dict.keys().isEmpty()) {
        return {};
    }
    const std::optional<ProfileWindow> window = ProfileWindow::read(dict);
    const Json options = readOptions(dict, category);
    if (!window || (window->isBySteps() && window->isByTime()) || !options.isObject()) {
        return {};
    }
    return {true, *window, options};
}

} // namespace stepwatch
