#pragma once

#include "models/base/result.h"
#include "models/text/json.h"

#include <QStringList>

namespace stepwatch {

/// Reads a list as people type one: with spaces or commas between the values, and perhaps in brackets. Quotes
/// and inner brackets hold a value together. Fails where a comma could be either a separator or part of a
/// value.
Result<QStringList> splitValues(const QString& text);
/// What splitValues reads back unchanged.
QString joinValues(const QStringList& values);
/// Whether it has one or more values, each of which can be a word of a command.
bool isListOfValues(const Json& values);

} // namespace stepwatch
