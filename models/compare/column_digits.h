#pragma once

#include <QLocale>

#include <vector>

namespace stepwatch {

/// How many digits the numbers of one column get.
struct ColumnDigits {
    /// The same for all, so that they line up. Negative if each has its own, and perhaps an exponent.
    int decimals = -1;
    int digits = 4;

    /// Four digits of the usual value, or three below 0.1, and more where the values, or the two at either
    /// end, would otherwise read the same. Means get two digits of their usual deviation instead.
    static ColumnDigits ofResults(std::vector<double> values, const std::vector<double>& deviations = {});
    /// Five digits, or as many as tell the values apart.
    static ColumnDigits ofSettings(std::vector<double> values);

    QString spell(double value, const QLocale& locale) const;
    /// With the digits of its mean.
    QString spellDeviation(double deviation, const QLocale& locale) const;
};

} // namespace stepwatch
