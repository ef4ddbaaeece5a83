#pragma once

#include "models/text/json.h"

namespace stepwatch::yaml {

/// A new document, with maps as indented blocks and lists in brackets.
QString format(const Json& value);
/// The same with lists of maps as blocks too, as people write a manifest.
QString formatInBlocks(const Json& object);

/// `text`, changed to read as `value`. Only the lines of changed values differ, and comment lines stay. An
/// alias of a changed value is written out, so that it keeps its own. Broken text, and the rare layout that
/// cannot be changed in place, are written anew.
QString edit(const QString& text, const Json& value);

} // namespace stepwatch::yaml
