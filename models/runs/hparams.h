#pragma once

#include "models/watch/run_snapshot.h"

namespace stepwatch {

/// What the run logged, and from its run file the flags, the `name=value` words and, after a `$`, the
/// variables. Secrets are masked.
QVariantMap hparamsOf(const RunSnapshot& run);

/// The secret values that a launched run was given: by its run file, or by the variables that a job inherits
/// from this program.
QStringList secretsOf(const RunSnapshot& run);

/// Exact, and the same in every locale.
QString spellHparam(const QVariant& value);
/// Unlike ==, takes NaN as equal to itself.
bool haveSameValues(const QVariantMap& first, const QVariantMap& second);

} // namespace stepwatch
