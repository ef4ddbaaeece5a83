#pragma once

class QThreadPool;

namespace stepwatch {

/// For the drawing of charts. It leaves a core to the window.
QThreadPool& drawingPool();

} // namespace stepwatch
