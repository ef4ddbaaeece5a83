#pragma once

#include "app/cli/command.h"

#include <QCoreApplication>

#include <memory>

namespace stepwatch::cli {

/// See Screen::createApplication.
std::unique_ptr<QCoreApplication> createWidgetApplication(Command::Needs needs, char** argv,
                                                          const QString& withoutDisplay);

} // namespace stepwatch::cli
