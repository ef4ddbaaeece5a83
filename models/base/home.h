#pragma once

#include <QString>

/// Where Stepwatch keeps its own files: the XDG folders, or all under STEPWATCH_HOME. Nothing is created
/// here.
namespace stepwatch::home {

QString dataFolder();
QString runsFolder();
QString presetsFolder();
QString draftsFolder();
QString workspaceFile();
QString logFile();

} // namespace stepwatch::home
