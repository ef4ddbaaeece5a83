#pragma once

#include "models/runs/run_choice.h"

#include <QColor>

#include <array>

namespace stepwatch {

/// Safe for the common kinds of colour blindness: Okabe and Ito's without the yellow, which vanishes on
/// white, then some of Paul Tol's.
inline constexpr std::array<QRgb, 10> kRunHues{0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00,
                                               0x56b4e9, 0x6f4c9b, 0x999933, 0x882255, 0x777777};

/// On a light ground.
inline QColor hueOf(const RunChoice& choice) {
    const QColor chosen = choice.color.isEmpty() ? QColor() : QColor::fromString(choice.color);
    return chosen.isValid()
               ? chosen
               : kRunHues.at(static_cast<std::size_t>(choice.colorIndex.value_or(0)) % kRunHues.size());
}

} // namespace stepwatch
