#pragma once

#include "models/base/result.h"

namespace stepwatch {

/// Through the desktop's notification service. Neither text is read as markup. Blocks.
Result<> notifyDesktop(const QString& title, const QString& text);

} // namespace stepwatch
