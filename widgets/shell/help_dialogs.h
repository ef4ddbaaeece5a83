#pragma once

class QWidget;

namespace stepwatch {

/// The version, and the licences of the program and of what it is built on.
void showAbout(QWidget* window);
/// The end of the program's own log.
void showLog(QWidget* window);

} // namespace stepwatch
