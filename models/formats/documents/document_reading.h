#pragma once

#include "models/sources/source.h"
#include "models/store/run_data.h"

#include <atomic>
#include <functional>
#include <stop_token>

namespace stepwatch {

/// The first bytes of a file, unpacked as far as they go if they are gzip.
QByteArray unpackedStart(const QByteArray& start);

/// Hands on the content in pieces, unpacked if it is gzip, until `take` returns false. Blocks. Errors do not
/// name the file. It adds to `bytesRead`, if there is one.
Result<> streamDocument(const Source& source, const Document& document, const std::stop_token& stop,
                        const std::function<bool(std::string_view)>& take, std::atomic<qint64>* bytesRead);
/// All of it, unless it is larger than that. Blocks. Errors name the file.
Result<QByteArray> readDocument(const Source& source, const QString& path, qint64 mostBytes);

} // namespace stepwatch
