#include "models/text/numbers.h"

#include "models/base/tr.h"
#include "models/base/unix_time.h"

#include <QDateTime>
#include <QLocale>

#include <cmath>

using namespace Qt::StringLiterals;

namespace stepwatch {

QString formatValue(double value, int significantDigits, QLocale locale) {
    if (!std::isfinite(value)) {
        return std::isnan(value) ? u"NaN"_s : value > 0 ? u"+Inf"_s : u"-Inf"_s;
    }
    locale.setNumberOptions(QLocale::OmitLeadingZeroInExponent | QLocale::OmitGroupSeparator);
    // Whole digits are kept up to a million, rather than turning 20000 into 2e+4.
    const int wholeDigits =
        std::abs(value) >= 1 && std::abs(value) < 1e6 ? 1 + static_cast<int>(std::log10(std::abs(value))) : 0;
    return locale.toString(value, 'g', std::max(significantDigits, wholeDigits)).remove(u'+');
}

QString formatCount(qint64 count) {
    return (QLocale() == QLocale::c() ? QLocale(QLocale::English) : QLocale()).toString(count);
}

QString formatShare(double share) {
    return QStringLiteral("%1 %").arg(QLocale().toString(100 * share, 'f', 1));
}

QString formatBytes(qint64 bytes) {
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

QString formatDuration(double seconds) {
    const auto whole = static_cast<qint64>(std::min(std::round(std::abs(seconds)), 1e15));
    const auto twoDigits = [](qint64 number) { return QString::number(number).rightJustified(2, u'0'); };
    const QString text =
        whole < 3600 ? u"%1:%2"_s.arg(whole / 60).arg(twoDigits(whole % 60))
                     : u"%1:%2:%3"_s.arg(whole / 3600).arg(twoDigits(whole / 60 % 60), twoDigits(whole % 60));
    return seconds <= -0.5 ? u'-' + text : text;
}

QString formatMicroseconds(double microseconds) {
    const double size = std::abs(microseconds);
    return size >= 1e6   ? formatValue(microseconds / 1e6, 3) + u" s"_s
           : size >= 1e3 ? formatValue(microseconds / 1e3, 3) + u" ms"_s
                         : formatValue(microseconds, 3) + u" µs"_s;
}

QString formatAge(double unixSeconds) {
    const auto then = static_cast<qint64>(unixSeconds);
    const qint64 seconds = QDateTime::currentSecsSinceEpoch() - then;
    constexpr qint64 kHour = 3600;
    constexpr qint64 kDay = 24 * kHour;
    if (seconds >= 31 * kDay || seconds < -kHour) {
        return QDateTime::fromSecsSinceEpoch(then).date().toString(Qt::ISODate);
    }
    return seconds < 10          ? Tr::tr("now")
           : seconds < 60        ? Tr::tr("%1 s ago").arg(seconds / 5 * 5)
           : seconds < 2 * kHour ? Tr::tr("%1 min ago").arg(seconds / 60)
           : seconds < 2 * kDay  ? Tr::tr("%1 h ago").arg(seconds / kHour)
                                 : Tr::tr("%1 days ago").arg(seconds / kDay);
}

QString formatClockTime(double unixSeconds) {
    if (!isKnownTime(unixSeconds)) {
        return {};
    }
    const QDateTime time = QDateTime::fromSecsSinceEpoch(static_cast<qint64>(unixSeconds));
    return time.date() == QDate::currentDate() ? time.time().toString(Qt::ISODate)
                                               : time.toString(u"yyyy-MM-dd hh:mm");
}

} // namespace stepwatch
