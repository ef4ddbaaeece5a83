#pragma once

#include "models/sources/source.h"

namespace stepwatch {

struct ConsoleLimits {
    /// The usual read.
    qint64 pageBytes = qint64{256} << 10;
    /// What one read may add to a ConsoleWindow. Only very short lines or many colours reach it.
    qint64 pageWeight = 700'000;

    /// Room for what is in sight and a page on either side.
    qint64 windowWeight() const { return 3 * pageWeight; }
    /// Reads grow while they bring nothing to show, which saves round trips.
    qint64 readAfter(qint64 lastBytes) const { return std::clamp(4 * lastBytes, pageBytes, 16 * pageBytes); }
};

/// Where a console log is, and how long it was when last examined.
struct ConsoleFile {
    std::shared_ptr<const Source> source;
    QString path;
    ConsoleLimits limits;
    qint64 size = 0;

    /// Blocks. Gives all of those bytes that are within `size`, or fails.
    Result<QByteArray> read(qint64 begin, qint64 end) const;
};

} // namespace stepwatch
