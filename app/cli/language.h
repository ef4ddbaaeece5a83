#pragma once

#include <QString>

namespace stepwatch {

/// Puts the texts that are made from now on into that language, or with none into the system's. English
/// stands in for any that there is no translation for.
void useLanguage(const QString& language);

} // namespace stepwatch
