#pragma once

#include <QStringView>

namespace stepwatch {

/// Orders names as people expect: `run2` before `run10`, letter case last. QCollator does this only in some
/// locales.
bool naturallyBefore(QStringView first, QStringView second);

} // namespace stepwatch
