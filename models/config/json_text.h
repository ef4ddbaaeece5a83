#pragma once

#include "models/base/result.h"
#include "models/config/json.h"

namespace stepwatch {

inline constexpr std::size_t kMaxJsonDepth = 200;

enum class JsonLayout { Indented, OneLine };

/// Takes UTF-8, UTF-16 and UTF-32, with or without a byte-order mark. An error gives file, line, column and
/// cause. Of a repeated key the last value counts, as in Python.
Result<Json> parseJson(const QByteArray& bytes, const QString& fileName);
/// The same for decoded text, with no file name in the error.
Result<Json> parseJsonText(const QString& text);
QString formatJson(const Json& value, JsonLayout layout = JsonLayout::Indented);

Result<QByteArray> readConfigFile(const QString& path);
/// Atomic: after a failure the old file is whole. Keeps its permissions, and writes through a symlink.
Result<> writeConfigFile(const QByteArray& bytes, const QString& path);
Result<Json> loadJson(const QString& path);
Result<> saveJson(const Json& value, const QString& path);

} // namespace stepwatch
