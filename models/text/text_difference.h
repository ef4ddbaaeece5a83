#pragma once

#include <QString>

namespace stepwatch {

/// How much two texts have in common at their start, and then at their end. No character is cut in half.
std::pair<qsizetype, qsizetype> commonEnds(const QString& first, const QString& second);

} // namespace stepwatch
