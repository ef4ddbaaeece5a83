#pragma once

#include "models/store/run_data.h"

namespace stepwatch {

/// Who recorded a series of the event file at `path`. A script can log through a hook too, so the folder
/// alone does not tell.
Origin originOfEvents(const QString& path, const QString& tag, Mode mode);

/// Whether the file lies where our hook writes its scalars.
bool isAmongHookScalars(const QString& path);

} // namespace stepwatch
