#pragma once

#include "models/formats/payload_reader.h"
#include "models/store/payload_kind.h"

namespace stepwatch {

/// A text, or a table of texts.
extern const PayloadKind kTextKind;

/// With secrets masked. A table's rows are lines, and tabs part its cells.
QString shownTextOf(const Media& media);
/// Qt lays a line out whole, and takes seconds for a very long one.
QString withLongLinesBroken(const QString& text);
/// Each of its texts taken for Markdown; see htmlOfMarkdown. Nothing if it is too large to lay out at once.
std::optional<QString> shownHtmlOf(const Media& media);

} // namespace stepwatch
