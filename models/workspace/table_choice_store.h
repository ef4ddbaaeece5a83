#pragma once

#include "models/base/result.h"
#include "models/formats/table_choices.h"

#include <optional>

/// What the user has said about tables, for every window and command. These block.
namespace stepwatch {

Result<TableChoices> loadTableChoices();
/// Sets one choice, or with nothing forgets it, and returns them all. A file that cannot be read stays as it
/// is.
Result<TableChoices> storeTableChoice(const QString& key, const std::optional<TableChoice>& choice);

} // namespace stepwatch
