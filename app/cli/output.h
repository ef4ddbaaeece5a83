#pragma once

#include <QString>

#include <string_view>

namespace stepwatch::cli {

enum ExitStatus { Success = 0, BadInput = 1, BadUsage = 2 };

/// Results go to stdout as UTF-8, whatever the locale, and are flushed at once.
void print(std::string_view bytes);
void printLine(const QString& line);
/// To stderr, for what is neither a result nor a fault.
void printNote(const QString& message);
void printWarning(const QString& message);
/// Prints an error to stderr and returns `status`.
int fail(const QString& message, ExitStatus status = BadInput);
/// Writes a file whole or not at all, and returns the exit status.
int saveOutput(const QString& path, const QByteArray& bytes);
/// Whether everything printed so far reached stdout.
bool outputIsIntact();

} // namespace stepwatch::cli
