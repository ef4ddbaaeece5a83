#pragma once

class QWidget;

namespace stepwatch {

/// Moves the focus to the next or the previous stop of `window`, in the order of its layouts. False if it has
/// no stop. Qt's own chain is in the order of parenting, so what is made late comes last, and it jumps over
/// whatever lies between a container and its focus proxy.
bool focusAlongLayouts(QWidget& window, bool forward);

} // namespace stepwatch
