#pragma once

#include "models/sources/change_notifier.h"

#include <memory>

namespace stepwatch {

/// Null when the system has no inotify instance to spare. QFileSystemWatcher would need a watch for every
/// file, since it does not report writes within a watched folder.
std::unique_ptr<ChangeNotifier> createInotifyNotifier();

} // namespace stepwatch
