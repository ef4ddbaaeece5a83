#pragma once

#include <QStringList>

/// Text operations on clean absolute paths, such as Location::toString() gives. Unlike QFileInfo and
/// QDir they never touch a disk, so they suit any source and any thread.
namespace stepwatch::paths {

QString name(const QString& path);
QString parent(const QString& path);
QString join(const QString& folder, const QString& name);
/// True for `folder` itself too.
bool isWithin(const QString& path, const QString& folder);
/// `path` must be within `folder`. Empty for the folder itself.
QString relative(const QString& path, const QString& folder);

/// As much of its end as tells it from the others: `a/logs` beside `b/logs`.
QString tellingEnd(const QString& path, const QStringList& others);

} // namespace stepwatch::paths
