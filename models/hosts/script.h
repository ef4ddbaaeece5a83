#pragma once

#include "models/base/result.h"

#include <QStringList>

#include <chrono>

namespace stepwatch {

class ChildProcess;

/// What a script printed, and how it ended.
struct ScriptOutput {
    int status = 0;
    QByteArray out;
    QString errors;

    /// Its output, or for a status other than 0 its errors.
    Result<QString> text() const;
};

/// A script for `sh`, which gets it on stdin. So no login shell parses any of it, and no `ps` shows it.
struct Script {
    QString text;
    /// A file on this machine to give it as input.
    QString inputFile;
    /// How long it may go without a sign of life.
    std::chrono::seconds patience{120};

    /// Adds a file of `resources/`, such as `host/stop.sh`.
    Script& include(const QString& resource);
    /// Adds a command, with each word quoted.
    Script& call(const QStringList& words);
};

/// `shell` must be running `sh -s`. Fails only if the script's end is not seen.
Result<ScriptOutput> runInShell(ChildProcess& shell, const Script& script);

/// Tells our output from what start-up files print, and one answer from the next.
QByteArray randomMark();
QString bundledText(const QString& resource);

} // namespace stepwatch
