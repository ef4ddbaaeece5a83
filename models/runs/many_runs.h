#pragma once

#include <QThreadPool>

#include <memory>

/// What keeps the window quick and small with thousands of runs.
namespace stepwatch {

/// Lists, tables and plots of more are made in `listPool`.
constexpr std::size_t kMostRunsAtOnce = 1000;

/// It has one thread, since each thread keeps as much heap as its largest task has needed.
QThreadPool& listPool();

/// For a value of so many parts that freeing them would hold up the window.
void discardInBackground(std::shared_ptr<const void> last);

} // namespace stepwatch
