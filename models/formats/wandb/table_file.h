#pragma once

#include "models/formats/payload_reader.h"

namespace stepwatch::wandb {

/// Of a `.table.json` file, for kTableKind. An error is a cause without a place.
Result<Media> parseTableFile(const QByteArray& bytes);

} // namespace stepwatch::wandb
