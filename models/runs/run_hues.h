#pragma once

#include "models/runs/run_choice.h"

#include <array>

namespace stepwatch {

/// Safe for the common kinds of colour blindness: Okabe and Ito's without the yellow, which vanishes on
/// white, then some of Paul Tol's.
inline constexpr std::array<quint32, 10> kRunHues{0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00,
                                                  0x56b4e9, 0x6f4c9b, 0x999933, 0x882255, 0x777777};

/// On a light ground, as 0xRRGGBB.
inline quint32 hueOf(const RunChoice& choice) {
    bool isChosen = choice.color.size() == 7 && choice.color.front() == u'#';
    const quint32 chosen = isChosen ? QStringView(choice.color).sliced(1).toUInt(&isChosen, 16) : 0;
    return isChosen ? chosen
                    : kRunHues.at(static_cast<std::size_t>(choice.colorIndex.value_or(0)) % kRunHues.size());
}

/// As CSS writes it.
inline QString hueNameOf(const RunChoice& choice) {
    return u'#' + QString::number(hueOf(choice), 16).rightJustified(6, u'0');
}

} // namespace stepwatch
