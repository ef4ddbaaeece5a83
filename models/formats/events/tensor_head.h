#pragma once

#include <QtGlobal>

#include <optional>
#include <string>

namespace stepwatch {

/// What precedes the elements in a record that holds one tensor and nothing else. With it, a record of any
/// size is listed and read in pieces.
struct TensorHead {
    double wallTime = 0;
    qint64 step = 0;
    std::string tag;
    /// The TensorProto without its content.
    std::string description;
    /// From the start of the record. After the content come the value's further fields, and the footer.
    qint64 contentOffset = 0;
    qint64 contentBytes = 0;
    qint64 recordBytes = 0;

    qint64 contentEnd() const { return contentOffset + contentBytes; }
};

/// Nothing if `start` ends before the content begins, or is not the start of such a record.
std::optional<TensorHead> parseTensorHead(std::string_view start);

} // namespace stepwatch
