#pragma once

#include "models/formats/payload_reader.h"

namespace stepwatch {

/// For media that are a file of their own: PayloadRef::file, whole.
PayloadReaderId mediaFileReader();

/// Each file is an item. Together they may have 256 MB. It blocks.
Result<Media> readMediaFiles(const Source& source, const QStringList& paths);

/// A GIF plays among the images.
const PayloadKind& kindOfVideo(QStringView path);

} // namespace stepwatch
