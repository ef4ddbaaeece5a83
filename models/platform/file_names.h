#pragma once

#include <QString>

namespace stepwatch {

/// File names are bytes, and need not be UTF-8. As in Python, each byte of such a name that is not ASCII
/// becomes a lone surrogate, so that the name leads back to its file.
QString decodeFileName(const QByteArray& bytes);
QByteArray encodeFileName(const QString& name);

} // namespace stepwatch
