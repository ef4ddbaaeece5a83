#pragma once

#include <QtGlobal>

#include <bit>
#include <limits>

namespace stepwatch {

/// Where the steps of a series lie on an x axis. A series that is plotted against a metric holds those real
/// numbers in place of its steps, in a code that keeps their order, and so needs no second kind of index.
struct KeyScale {
    bool isReal = false;
    /// The step that lies at 0.
    qint64 origin = 0;

    static qint64 keyOfReal(double number) {
        const auto bits = std::bit_cast<qint64>(number);
        return bits >= 0 ? bits : -(bits & std::numeric_limits<qint64>::max());
    }

    double positionOf(qint64 key) const {
        if (isReal) {
            return key >= 0 ? std::bit_cast<double>(key) : -std::bit_cast<double>(-key);
        }
        return static_cast<double>(key) - static_cast<double>(origin);
    }

    qint64 keyAt(double position) const {
        return isReal ? keyOfReal(position)
                      : qRound64(qBound(-9e18, position + static_cast<double>(origin), 9e18));
    }
};

} // namespace stepwatch
