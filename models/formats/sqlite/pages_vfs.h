#pragma once

#include <memory>

struct sqlite3;

namespace stepwatch {

class DatabasePages;

using SqliteHandle = std::unique_ptr<sqlite3, int (*)(sqlite3*)>;

/// A connection that reads these pages, and can open, lock or write no file. They must outlive it.
SqliteHandle connectTo(DatabasePages& pages);

} // namespace stepwatch
