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

/// By name. Each returns a measure of what it could read, which is 0 for nonsense.
const QMap<QString, qsizetype (*)(const FuzzInput&)>& fuzzTargets();

} // namespace stepwatch
