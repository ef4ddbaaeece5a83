#pragma once

#include <QLocale>

namespace stepwatch {

/// In the user's locale, with NaN and infinities spelt out.
QString formatValue(double value, int significantDigits = 6, QLocale locale = {});
/// Exact, with group separators.
QString formatCount(qint64 count);
/// `12.5 %` for 0.125.
QString formatShare(double share);
/// `1.5 GB`.
QString formatBytes(qint64 bytes);
/// `4:05`, or `1:04:05` from an hour on.
QString formatDuration(double seconds);
/// With three digits, in the unit that suits: `12.5 ms`.
QString formatMicroseconds(double microseconds);
/// How long ago that was, roughly: `5 min ago`. From a month on, the date.
QString formatAge(double unixSeconds);
/// The time of day, with the date unless it is today.
QString formatClockTime(double unixSeconds);

} // namespace stepwatch
