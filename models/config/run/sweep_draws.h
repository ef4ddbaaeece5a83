#pragma once

#include "models/base/result.h"
#include "models/text/json.h"

#include <random>

namespace stepwatch {

/// What a random sweep draws one argument from: a list of values, or `{"min": …, "max": …, "log": true}`.
class SweepRange {
public:
    static Result<SweepRange> of(const Json& json);

    /// It uses one number of `chance`, in the same way on every platform. Between whole bounds the
    /// value is whole, and otherwise it is rounded to the digits that tell a thousand draws apart.
    QString draw(std::mt19937_64& chance) const;

private:
    QStringList m_choices;
    double m_lowest = 0;
    double m_highest = 0;
    bool m_isLogarithmic = false;
    bool m_isWhole = false;
};

/// `1e-5 to 1e-2 log`, or a list as in a grid. What cannot be read stays as it was typed.
Json parseSweepRange(const QString& typed);
QString formatSweepRange(const Json& range);

} // namespace stepwatch
