#pragma once

#include "models/text/json.h"
#include "models/text/syntax_error.h"

/// A benchmark config written as the command that starts PerfZero.
namespace stepwatch::perfzero {

struct CommandLine {
    /// The words up to benchmark.py.
    QStringList program;
    /// A flag that PerfZero does not know is kept, for the check to name.
    Json flags;
};

/// Reads the flags as argparse does. What it would refuse is an error.
Parsed<CommandLine> parseCommandLine(const QString& text);
/// `text` with only the flags changed that differ from `config`.
QString editCommandLine(const QString& text, const Json& config);

/// Each is one word, since argparse refuses a separate value that starts with a dash. The key file's URL is
/// always among them, because PerfZero would otherwise fetch a key of its own and log in with it.
QStringList argumentsOf(const Json& config);
/// For a shell, a flag to a line. Without a `program`, it is to be run in PerfZero's checkout.
QString formatCommandLine(const Json& config, const QStringList& program = {});

} // namespace stepwatch::perfzero
