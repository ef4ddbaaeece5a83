#pragma once

#include "models/base/result.h"
#include "models/text/json.h"

#include <QVariantMap>

namespace stepwatch {

/// Nested keys are joined with `/`, and a list becomes compact JSON. Nulls are left out, and so are the
/// tracker's own keys, which start with `_`.
QVariantMap hparamsOfConfig(const Json& config);

/// For what Format::readWhole is given. An error is a cause without a place.
Result<Json> parseWholeYaml(const QByteArray& bytes);

} // namespace stepwatch
