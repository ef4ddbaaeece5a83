#pragma once

class QThreadPool;

namespace stepwatch {

/// For long work that keeps a core busy. Qt 6.4 paints with the help of the global pool, and the GUI thread
/// would wait for whatever fills that.
QThreadPool& computingPool();

} // namespace stepwatch
