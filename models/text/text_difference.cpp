#include "models/text/text_difference.h"

#include <algorithm>

namespace stepwatch {

std::pair<qsizetype, qsizetype> commonEnds(const QString& first, const QString& second) {
    qsizetype head = std::ranges::mismatch(first, second).in1 - first.begin();
    head -= head > 0 && first[head - 1].isHighSurrogate() ? 1 : 0;
    qsizetype tail =
        std::mismatch(first.rbegin(), first.rend() - head, second.rbegin(), second.rend() - head).first -
        first.rbegin();
    tail -= tail > 0 && first[first.size() - tail].isLowSurrogate() ? 1 : 0;
    return {head, tail};
}

} // namespace stepwatch
