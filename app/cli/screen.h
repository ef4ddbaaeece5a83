#pragma once

#include "app/cli/command.h"
#include "models/base/result.h"

#include <QCoreApplication>

#include <memory>

namespace stepwatch::cli {

/// All of the command line that draws. It is a module of its own, so that the other subcommands start sooner,
/// and also where the libraries of a desktop are missing.
struct Screen {
    Command (*windowCommand)();
    Command (*screenshotCommand)();
    /// If it needs a display and none can be opened, prints `withoutDisplay` and ends the process, where Qt
    /// would abort.
    std::unique_ptr<QCoreApplication> (*createApplication)(Command::Needs needs, char** argv,
                                                           const QString& withoutDisplay);
    int (*answerSsh)(int argc, char** argv);
};

/// It stays loaded.
Result<const Screen*> loadScreen();

} // namespace stepwatch::cli

/// What the module exports.
extern "C" const stepwatch::cli::Screen* stepwatchScreen();
