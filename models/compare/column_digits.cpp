#include "models/compare/column_digits.h"

#include "models/text/numbers.h"

#include <algorithm>
#include <cmath>

namespace stepwatch {
namespace {

constexpr int kMostResultDigits = 7;
constexpr int kMostDecimals = 8;
constexpr double kLargestWithoutExponent = 1e7;

void keepDistinctFinite(std::vector<double>& values) {
    std::erase_if(values, [](double value) { return !std::isfinite(value); });
    std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());
}

/// The median size, without zeros. 0 if there is none.
double usualSizeOf(std::vector<double> values) {
    std::erase_if(values, [](double value) { return value == 0 || !std::isfinite(value); });
    std::ranges::transform(values, values.begin(), [](double value) { return std::abs(value); });
    std::ranges::sort(values);
    return values.empty() ? 0 : values[(values.size() - 1) / 2];
}

int decimalsFor(double size, int digits) {
    return digits - 1 - static_cast<int>(std::floor(std::log10(size)));
}

bool isWholeNumber(double value) {
    return value == std::round(value) && std::abs(value) < 1e15;
}

} // namespace

ColumnDigits ColumnDigits::ofResults(std::vector<double> values, const std::vector<double>& deviations) {
    keepDistinctFinite(values);
    const double size = usualSizeOf(values);
    const double deviation = usualSizeOf(deviations);
    if (size == 0 || (deviation == 0 && std::ranges::all_of(values, isWholeNumber))) {
        return {0};
    }
    const int usual = std::clamp(4, decimalsFor(size, 3), decimalsFor(size, 4));
    const int most = decimalsFor(size, kMostResultDigits);
    int decimals = deviation > 0 ? std::clamp(decimalsFor(deviation, 2), decimalsFor(size, 2), most) : usual;
    const auto readSame = [&decimals](double first, double second) {
        return std::round(first * std::pow(10, decimals)) == std::round(second * std::pow(10, decimals));
    };
    while (deviation == 0 && values.size() > 1 && decimals < most &&
           (readSame(values[0], values[1]) || readSame(values.back(), values[values.size() - 2]))) {
        ++decimals;
    }
    const bool needsExponent = size < 1e-4 || size >= kLargestWithoutExponent;
    return {needsExponent ? -1 : std::clamp(decimals, 0, kMostDecimals), std::max(4 + decimals - usual, 2)};
}

ColumnDigits ColumnDigits::ofSettings(std::vector<double> values) {
    keepDistinctFinite(values);
    ColumnDigits chosen{.digits = 5};
    const auto readSame = [&chosen](double first, double second) {
        return chosen.spell(first, QLocale::c()) == chosen.spell(second, QLocale::c());
    };
    while (chosen.digits < std::numeric_limits<double>::max_digits10 &&
           std::ranges::adjacent_find(values, readSame) != values.end()) {
        ++chosen.digits;
    }
    return chosen;
}

QString ColumnDigits::spell(double value, const QLocale& locale) const {
    QLocale plain = locale;
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    if (isWholeNumber(value) && decimals <= 0) {
        return plain.toString(value, 'f', 0);
    }
    const double size = std::abs(value);
    // A run that is far from the rest would be a row of zeros, or of digits without meaning.
    const bool fits =
        decimals >= 0 && size < kLargestWithoutExponent && (size == 0 || size * std::pow(10, decimals) >= 10);
    return fits ? plain.toString(value, 'f', decimals)
                : formatValue(value, decimals >= 0 ? 3 : digits, locale);
}

QString ColumnDigits::spellDeviation(double deviation, const QLocale& locale) const {
    QLocale plain = locale;
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    const bool fits = decimals >= 0 && deviation < kLargestWithoutExponent &&
                      (deviation == 0 || deviation * std::pow(10, decimals) >= 0.5);
    return fits ? plain.toString(deviation, 'f', decimals) : formatValue(deviation, 2, locale);
}

} // namespace stepwatch
