#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace stepwatch {

/// What is fed to a parser: a file's path on the first line, and then its content.
struct FuzzInput {
    explicit FuzzInput(const QByteArray& bytes);

    QString path;
    QByteArray content;
};

/// A tracker's database, or a file that is read whole. What follows a line `-wal` or `-journal` is that file.
qsizetype fuzzStore(const FuzzInput& input);

/// By name. Each returns a measure of what it could read, which is 0 for nonsense.
const QMap<QString, qsizetype (*)(const FuzzInput&)>& fuzzTargets();

} // namespace stepwatch
