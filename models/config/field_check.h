#pragma once

#include "models/config/field.h"
#include "models/config/problem.h"

namespace stepwatch {

/// Paths are relative to `value`. An absent value has no problems.
Problems checkValue(const Field& field, const Json& value);
/// Checks the keys of `object` that `fields` describe, and warns that the others have no effect.
Problems checkObject(const Fields& fields, const Json& object);
/// For a path that its reader takes as it is.
Problems checkUnexpandedHome(const Json& path);
/// A warning about a key of `object` that is none of `known`, with the nearest that is.
Problem unknownKey(const QString& key, const QStringList& known, const Json& object);

/// The candidate that `word` is probably a slip for, or nothing.
QString closestTo(const QString& word, const QStringList& candidates);
/// "Did you mean …?" after a space, or nothing when no candidate is close.
QString suggestion(const QString& word, const QStringList& candidates);

} // namespace stepwatch
