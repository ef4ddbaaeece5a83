#pragma once

#include "models/formats/shape/table_row.h"

#include <string>
#include <string_view>

namespace stepwatch {

/// Some lines of a table or of JSON objects, each split into its plain numbers and its *skeleton*, which is
/// all its other bytes. It needs nothing of the lines before, so the parts of a file can be split side by
/// side.
struct SplitLines {
    /// Stands for a number in a skeleton.
    static constexpr char kNumber = '\0';
    /// In place of a separator.
    static constexpr char kJson = '{';
    static constexpr int kNoSkeleton = -1;

    struct Line {
        /// With its line end.
        quint32 length;
        /// Indices into the two lists.
        int skeleton;
        quint32 firstNumber;
    };

    /// `bytes` end with a line end, and ASCII stands for itself in them.
    static SplitLines of(std::string_view bytes, char separator);

    std::vector<Line> lines;
    std::vector<std::string> skeletons;
    std::vector<PlainNumber> numbers;
};

} // namespace stepwatch
