#pragma once

#include "models/config/hook_schedule.h"

namespace stepwatch {

/// In plain words, a line each: the steps at which a collection is saved, and what of it.
QStringList summarize(const HookEffect& effect, const QString& collection);

} // namespace stepwatch
