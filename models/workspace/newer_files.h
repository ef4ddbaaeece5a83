#pragma once

#include <QStringList>

namespace stepwatch {

/// A sentence for each draft, preset and launch record that is passed over because a newer Stepwatch wrote
/// it. Blocks.
QStringList refusalsOfNewerFiles();

} // namespace stepwatch
