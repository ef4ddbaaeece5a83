#pragma once

#include <QStringList>

namespace stepwatch {

/// What the user has said about logs that do not explain themselves.
struct ReadingHints {
    /// For printed lines. See LinePatterns.
    QStringList patterns;
    /// In nvidia-smi's names, for a GPU log without its header.
    QStringList gpuColumns;

    bool operator==(const ReadingHints&) const = default;
};

} // namespace stepwatch
