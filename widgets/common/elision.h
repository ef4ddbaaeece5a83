#pragma once

#include <QFontMetrics>
#include <QStringList>

namespace stepwatch {

/// Shortens `name` to `width` by leaving out first the words that it shares with the similar names among
/// `others`, since the runs of a sweep differ somewhere in the middle.
QString elideAmong(const QString& name, const QStringList& others, const QFontMetrics& metrics, int width);

} // namespace stepwatch
