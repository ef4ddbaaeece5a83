#pragma once

#include "models/console/console_window.h"

class QPalette;
class QTextDocument;

namespace stepwatch {

/// Makes a document that has a block for each line of `before` have one for each line of `after`. Lines that
/// they share are left alone, so the cost follows the change.
void updateConsoleDocument(QTextDocument& document, const ConsoleWindow& before, const ConsoleWindow& after,
                           const QPalette& palette, const QStringList& knownSecrets);

} // namespace stepwatch
