#pragma once

#include "models/config/field.h"
#include "models/config/problem.h"

namespace stepwatch {

namespace target_fields {

extern const Field kCopyAlso;

} // namespace target_fields

Problems checkCopyAlso(const Json& target);

/// The start of a relative path that is well known to hold secrets: `.ssh` of `.ssh/config`, or all of
/// `app/.env`. Empty if there is none.
QString secretPartOf(const QString& path);

} // namespace stepwatch
