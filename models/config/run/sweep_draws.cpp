#include "models/config/run/sweep_draws.h"

#include "models/base/tr.h"
#include "models/config/run/sweep_values.h"
#include "models/text/json_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr double kLargestBound = 1e15;

bool isSpeltWhole(const Json& number) {
    static const QRegularExpression whole(uR"(\A-?\d+\z)"_s);
    return number.text().contains(whole);
}

} // namespace

Result<SweepRange> SweepRange::of(const Json& json) {
    SweepRange range;
    if (json.isArray()) {
        range.m_choices = json.texts();
        return isListOfValues(json) ? Result<SweepRange>(range)
                                    : failure(Tr::tr("A list needs one or more plain values."));
    }
    const Json& lowest = json[u"min"_s];
    const Json& highest = json[u"max"_s];
    if (json.isString()) {
        return failure(Tr::tr("Write a range as 0.1 to 0.5 or as 1e-5 to 1e-2 log, or list some values."));
    }
    if (!lowest.isNumber() || !highest.isNumber()) {
        return failure(Tr::tr(R"(A range needs two numbers, as in {"min": 0.1, "max": 0.5}.)"));
    }
    for (const QString& key : json.keys()) {
        if (key != "min"_L1 && key != "max"_L1 && (key != "log"_L1 || !json[key].isBoolean())) {
            return failure(
                Tr::tr(R"(“%1” has no place here. A range has "min", "max" and "log": true.)").arg(key));
        }
    }
    range.m_lowest = lowest.text().toDouble();
    range.m_highest = highest.text().toDouble();
    range.m_isLogarithmic = json[u"log"_s] == Json::boolean(true);
    range.m_isWhole = isSpeltWhole(lowest) && isSpeltWhole(highest);
    if (range.m_lowest >= range.m_highest || std::max(-range.m_lowest, range.m_highest) > kLargestBound) {
        return failure(Tr::tr("A range goes from a lower number to a higher one, each of at most 1e15."));
    }
    if (range.m_isLogarithmic && range.m_lowest <= 0) {
        return failure(Tr::tr("A logarithmic range has to start above 0."));
    }
    if (range.m_isWhole && range.m_highest - range.m_lowest == 1) {
        return failure(Tr::tr("Whole bounds give whole values, so only %1 and %2. List those two, or write "
                              "%1.0 for the fractions between them.")
                           .arg(lowest.text(), highest.text()));
    }
    return range;
}

QString SweepRange::draw(std::mt19937_64& chance) const {
    // The standard's distributions differ between libraries.
    const double share = std::ldexp(static_cast<double>(chance() >> 11), -53);
    if (!m_choices.isEmpty()) {
        return m_choices[static_cast<qsizetype>(share * static_cast<double>(m_choices.size()))];
    }
    const double end = m_isWhole ? m_highest + 1 : m_highest;
    const double value = m_isLogarithmic ? std::exp(std::lerp(std::log(m_lowest), std::log(end), share))
                                         : std::lerp(m_lowest, end, share);
    if (m_isWhole) {
        return QString::number(std::clamp(std::floor(value), m_lowest, m_highest), 'f', 0);
    }
    const int digits =
        4 + static_cast<int>(std::log10(std::max(std::abs(value) / (m_highest - m_lowest), 1.0)));
    const double rounded = std::clamp(QString::number(value, 'g', digits).toDouble(), m_lowest, m_highest);
    return QString::number(rounded, 'g', QLocale::FloatingPointShortest);
}

Json parseSweepRange(const QString& typed) {
    static const QRegularExpression range(
        uR"(\A\s*(log\w*\s+)?(\S+?)\s*(?:\sto\s|\.\.|…)\s*(\S+?),?(\s+log\w*|\s+lin\w*)?\s*\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression meantAsRange(
        uR"(\d\s*(?:to\b|\.\.|…|\s-\s)|\d.*\blog\w*\s*\z|\A\s*log\w*\W.*\d|\A[\d.]+-[\d.]+\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = range.match(typed);
    const auto numberAt = [&match](int group) {
        const QString text = match.captured(group);
        return parseJsonText(text.startsWith(u'.') ? u'0' + text : text).value_or(Json());
    };
    if (!numberAt(2).isNumber() || !numberAt(3).isNumber()) {
        return typed.contains(meantAsRange) ? Json(typed)
                                            : splitValues(typed).map(Json::strings).value_or(Json(typed));
    }
    Json json = Json::object({{u"min"_s, numberAt(2)}, {u"max"_s, numberAt(3)}});
    if (match.hasCaptured(1) || match.captured(4).contains("log"_L1, Qt::CaseInsensitive)) {
        json.set(u"log"_s, Json::boolean(true));
    }
    return json;
}

QString formatSweepRange(const Json& range) {
    if (!range.isObject()) {
        return range.isArray() ? joinValues(range.texts()) : range.text();
    }
    return range[u"min"_s].text() + u" to "_s + range[u"max"_s].text() +
           (range[u"log"_s] == Json::boolean(true) ? u" log"_s : QString());
}

} // namespace stepwatch
