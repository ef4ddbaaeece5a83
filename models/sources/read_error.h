#pragma once

#include "models/base/result.h"

#include <system_error>

namespace stepwatch {

/// The same sentence for every source.
Error cannotRead(const QString& path, const QString& cause, Error::Code code = Error::Code::Other);
/// With the system's words for the cause, and the code that goes with it.
Error cannotRead(const QString& path, std::errc cause);

} // namespace stepwatch
