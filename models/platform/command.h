#pragma once

#include "models/base/result.h"

#include <QStringList>

#include <chrono>

namespace stepwatch {

struct CommandOutput {
    /// -1 if a signal ended it, or its silence lasted too long.
    int status = 0;
    QByteArray out;
    QString errors;
};

/// Whether the PATH has it.
bool isInstalled(const QString& program);

/// Runs a program to its end, with no shell and no terminal. Fails only if it cannot be started. Blocks.
Result<CommandOutput> runCommand(const QStringList& command, std::chrono::seconds patience,
                                 const QByteArray& input = {});

} // namespace stepwatch
