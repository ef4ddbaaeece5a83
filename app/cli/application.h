#pragma once

#include "app/cli/command.h"

#include <QCoreApplication>

#include <memory>

namespace stepwatch::cli {

/// The least application object that the command needs. If it needs a display and none can be opened, prints
/// `withoutDisplay` and ends the process, where Qt would abort.
std::unique_ptr<QCoreApplication> createApplication(Command::Needs needs, char** argv,
                                                    const QString& withoutDisplay);

} // namespace stepwatch::cli
