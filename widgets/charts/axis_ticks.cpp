#include "widgets/charts/axis_ticks.h"

#include "models/text/numbers.h"

#include <QDateTime>

#include <algorithm>
#include <array>
#include <cmath>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

double roundInterval(double atLeast) {
    const double power = std::pow(10, std::floor(std::log10(atLeast)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= atLeast) {
            return factor * power;
        }
    }
    return 10 * power;
}

double clockInterval(double atLeastMs) {
    constexpr std::array kSeconds{1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800};
    constexpr double kHourMs = 3'600'000;
    const auto* fitting = std::ranges::lower_bound(kSeconds, atLeastMs / 1000);
    return fitting != kSeconds.end() ? *fitting * 1000.0 : roundInterval(atLeastMs / kHourMs) * kHourMs;
}

QList<double> multiplesWithin(const ValueRange& range, double interval) {
    constexpr int kMostMultiples = 100; // for ranges too narrow for a double to step through
    QList<double> positions;
    const double first = std::ceil(range.lowest / interval);
    for (int index = 0; index < kMostMultiples && (first + index) * interval <= range.highest; ++index) {
        positions << (first + index) * interval;
    }
    positions.erase(std::unique(positions.begin(), positions.end()), positions.end());
    return positions;
}

QString exactLabel(double position, double interval, Scale scale) {
    if (position == 0) {
        return formatValue(0);
    }
    const auto magnitude = [](double number) {
        return static_cast<int>(std::floor(std::log10(std::abs(number)) + 1e-9));
    };
    const int digits = std::clamp(magnitude(position) - magnitude(interval) + 1, 1, 17);
    if (scale == Scale::Whole) {
        for (const auto& [unit, suffix] : {std::pair(1e12, u'T'), {1e9, u'G'}, {1e6, u'M'}, {1e3, u'k'}}) {
            if (std::abs(position) >= unit && interval >= unit / 10) {
                return formatValue(position / unit, digits) + suffix;
            }
        }
        return formatCount(static_cast<qint64>(std::clamp(position, -9e18, 9e18)));
    }
    return formatValue(position, digits);
}

Ticks clockTicks(const ValueRange& range, int most) {
    constexpr double kDayMs = 86'400'000;
    constexpr std::array kHours{1, 2, 3, 6, 12};
    const double least = range.size() / most;
    const auto* hours = std::ranges::lower_bound(kHours, least / kDayMs * 24);
    const double interval = least <= kDayMs / 48    ? clockInterval(least)
                            : hours != kHours.end() ? *hours * kDayMs / 24
                                                    : std::max(1.0, roundInterval(least / kDayMs)) * kDayMs;
    const auto timeAt = [](double position) {
        return QDateTime::fromMSecsSinceEpoch(static_cast<qint64>(std::clamp(position, 0.0, 1e14)));
    };
    Ticks ticks;
    const double offset = timeAt(range.lowest).offsetFromUtc() * 1000.0;
    for (const double local : multiplesWithin({range.lowest + offset, range.highest + offset}, interval)) {
        const double position = local - timeAt(local - offset).offsetFromUtc() * 1000.0;
        const QDateTime time = timeAt(position);
        const QString date =
            QLocale().toString(time.date(), range.size() > 300 * kDayMs ? u"d MMM yyyy" : u"d MMM");
        const QString clock = time.toString(interval < 60'000 ? u"hh:mm:ss" : u"hh:mm");
        const bool startsDay =
            time.date() !=
            (ticks.positions.isEmpty() ? QDate::currentDate() : timeAt(ticks.positions.back()).date());
        ticks.labels << (interval >= kDayMs ? date : startsDay ? date + u' ' + clock : clock);
        ticks.positions << position;
    }
    return ticks;
}

QString logarithmicLabel(double position, Scale scale) {
    if (scale == Scale::LogarithmicMilliseconds) {
        return formatValue(position / 1000, 1) + u" s"_s;
    }
    return scale == Scale::LogarithmicWhole && position >= 1 ? exactLabel(position, position, Scale::Whole)
                                                             : formatValue(position, 1);
}

Ticks logarithmicTicks(const ValueRange& range, Scale scale, int most) {
    const ValueRange decades{std::log10(range.lowest), std::log10(range.highest)};
    const double stride = std::max(1.0, roundInterval(decades.size() / most));
    const QList<double> factors = decades.size() * 3 <= most   ? QList<double>{1, 2, 5}
                                  : decades.size() * 2 <= most ? QList<double>{1, 3}
                                                               : QList<double>{1};
    Ticks ticks;
    for (const double decade : multiplesWithin({decades.lowest - 1, decades.highest}, stride)) {
        for (const double factor : factors) {
            if (const double position = factor * std::pow(10, decade);
                position >= range.lowest && position <= range.highest) {
                ticks.positions << position;
                ticks.labels << logarithmicLabel(position, scale);
            }
        }
    }
    return ticks;
}

} // namespace

bool isLogarithmic(Scale scale) {
    return scale == Scale::Logarithmic || scale == Scale::LogarithmicWhole ||
           scale == Scale::LogarithmicMilliseconds;
}

Ticks ticksFor(const ValueRange& range, Scale scale, int most) {
    if (isLogarithmic(scale) && range.highest / range.lowest >= 10) {
        return logarithmicTicks(range, scale, most);
    }
    if (scale == Scale::Clock) {
        return clockTicks(range, most);
    }
    scale = scale == Scale::LogarithmicWhole          ? Scale::Whole
            : scale == Scale::LogarithmicMilliseconds ? Scale::Milliseconds
                                                      : scale;
    const double least = range.size() / most;
    const double interval = scale == Scale::Milliseconds
                                ? clockInterval(least)
                                : std::max(roundInterval(least), scale == Scale::Whole ? 1.0 : 0.0);
    Ticks ticks{multiplesWithin(range, interval)};
    for (const double position : std::as_const(ticks.positions)) {
        ticks.labels << (scale == Scale::Milliseconds ? formatDuration(position / 1000)
                                                      : exactLabel(position, interval, scale));
    }
    return ticks;
}

} // namespace stepwatch
