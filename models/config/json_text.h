#pragma once

#include "models/base/result.h"
#include "models/config/json.h"

namespace stepwatch {

enum class JsonLayout { Indented, OneLine };

/// Takes UTF-8, UTF-16 and UTF-32, with or without a byte-order mark. An error gives file, line, column and
/// cause. Of a repeated key the last value counts, as in Python.
Result<Json> parseJson(const QByteArray& bytes, const QString& fileName);
/// Whether Python's own reader would take the encoding.
bool isPlainUtf8(const QByteArray& bytes);
QString formatJson(const Json& value, JsonLayout layout = JsonLayout::Indented);

Result<QByteArray> readConfigFile(const QString& path);
Result<Json> loadJson(const QString& path);
/// Atomic: after a failure the old file is whole.
Result<> saveJson(const Json& value, const QString& path);

} // namespace stepwatch
