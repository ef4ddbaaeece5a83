#include "widgets/common/numbers.h"

#include <QDateTime>
#include <QLocale>

#include <cmath>

using namespace Qt::StringLiterals;

namespace stepwatch {

QString formatValue(double value, int significantDigits) {
    if (!std::isfinite(value)) {
        return std::isnan(value) ? u"NaN"_s : value > 0 ? u"+Inf"_s : u"-Inf"_s;
    }
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitLeadingZeroInExponent | QLocale::OmitGroupSeparator);
    // Whole digits are kept up to a million, rather than turning 20000 into 2e+4.
    const int wholeDigits =
        std::abs(value) >= 1 && std::abs(value) < 1e6 ? 1 + static_cast<int>(std::log10(std::abs(value))) : 0;
    return locale.toString(value, 'g', std::max(significantDigits, wholeDigits)).remove(u'+');
}

QString formatCount(qint64 count) {
    return (QLocale() == QLocale::c() ? QLocale(QLocale::English) : QLocale()).toString(count);
}

QString formatDuration(double seconds) {
    const auto whole = static_cast<qint64>(std::min(std::round(std::abs(seconds)), 1e15));
    const auto twoDigits = [](qint64 number) { return QString::number(number).rightJustified(2, u'0'); };
    const QString text =
        whole < 3600 ? u"%1:%2"_s.arg(whole / 60).arg(twoDigits(whole % 60))
                     : u"%1:%2:%3"_s.arg(whole / 3600).arg(twoDigits(whole / 60 % 60), twoDigits(whole % 60));
    return seconds <= -0.5 ? u'-' + text : text;
}

QString formatClockTime(double unixSeconds) {
    constexpr double kLatestSeconds = 1e11;
    if (const bool isPlausible = unixSeconds > 0 && unixSeconds < kLatestSeconds; !isPlausible) {
        return {};
    }
    const QDateTime time = QDateTime::fromSecsSinceEpoch(static_cast<qint64>(unixSeconds));
    return time.date() == QDate::currentDate() ? time.time().toString(Qt::ISODate)
                                               : time.toString(u"yyyy-MM-dd hh:mm");
}

} // namespace stepwatch
