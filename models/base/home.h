#pragma once

#include <QString>

/// Where Stepwatch keeps its own files: the XDG folders, or all under STEPWATCH_HOME. Nothing is created
/// here.
namespace stepwatch::home {

QString dataFolder();
QString runsFolder();
QString presetsFolder();
QString hostsFile();
QString webhookFile();
/// Records of the runs that were launched to anywhere but runsFolder().
QString launchesFolder();
QString cacheFile();
/// The packed points of large logs.
QString pointsFolder();
QString draftsFolder();
QString workspaceFile();
QString runNotesFile();
QString tablesFile();
QString logFile();

} // namespace stepwatch::home
