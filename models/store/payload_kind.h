#pragma once

#include "models/base/result.h"
#include "models/text/row_writer.h"

#include <vector>

namespace stepwatch {

class Source;
struct PayloadRef;

/// A kind of logged value that is too large to load with the scalars, such as an image or a tensor. Each kind
/// is one constant, and its address identifies it. Ours are in `models/formats/payloads`.
struct PayloadKind {
    using Cells = std::vector<RowWriter::Cell>;

    /// The word for `export --what`.
    const char* name = nullptr;
    /// Lists of kinds are sorted by it.
    int order = 0;
    /// Media are read with readMedia and shown in the Media view. The other kinds are numbers, which the
    /// Tensors view shows and the rules check.
    bool isMedia = false;
    /// For numbers: whether only their distribution was logged. If so they are read with readHistogram, and
    /// otherwise with openTensor.
    bool isHistogram = false;
    /// What `export` prints besides the run, the tag and the step.
    std::vector<RowColumn> columns;
    /// Reads one payload, and gives a cell for each of those columns. Blocks.
    Result<Cells> (*readCells)(const Source& source, const PayloadRef& ref) = nullptr;
};

/// A constant of this type makes a kind known before `main` starts. Define it after the kind, in the same
/// file.
struct PayloadKindRegistration {
    explicit PayloadKindRegistration(const PayloadKind& kind);
};

const std::vector<const PayloadKind*>& payloadKinds();

} // namespace stepwatch
