#include "models/base/home.h"

#include <QDir>
#include <QSysInfo>

using namespace Qt::StringLiterals;

namespace stepwatch::home {
namespace {

QString ownFolder(const char* xdgVariable, const QString& xdgDefault) {
    if (const QString moved = qEnvironmentVariable("STEPWATCH_HOME"); !moved.isEmpty()) {
        return QDir::cleanPath(QDir(moved).absolutePath());
    }
    // The XDG specification says to ignore relative values.
    const QString base = qEnvironmentVariable(xdgVariable);
    return QDir::cleanPath((base.startsWith(u'/') ? base : QDir::home().filePath(xdgDefault)) +
                           u"/stepwatch"_s);
}

QString configFolder() {
    return ownFolder("XDG_CONFIG_HOME", u".config"_s);
}

QString stateFolder() {
    return ownFolder("XDG_STATE_HOME", u".local/state"_s);
}

} // namespace

QString dataFolder() {
    return ownFolder("XDG_DATA_HOME", u".local/share"_s);
}

QString runsFolder() {
    return dataFolder() + u"/runs"_s;
}

QString presetsFolder() {
    return configFolder() + u"/presets"_s;
}

QString hostsFile() {
    return configFolder() + u"/hosts.json"_s;
}

QString webhookFile() {
    return configFolder() + u"/webhook.json"_s;
}

QString launchesFolder() {
    return dataFolder() + u"/launches"_s;
}

QString cacheFile() {
    return ownFolder("XDG_CACHE_HOME", u".cache"_s) + u"/remote-1.sqlite"_s;
}

QString pointsFolder() {
    // Another machine's locks and inodes mean nothing here, and home folders are often shared.
    return ownFolder("XDG_CACHE_HOME", u".cache"_s) + u"/points/"_s + QSysInfo::machineHostName();
}

QString draftsFolder() {
    return stateFolder() + u"/drafts"_s;
}

QString workspaceFile() {
    return stateFolder() + u"/last.stepwatch"_s;
}

QString runNotesFile() {
    return dataFolder() + u"/run-notes.json"_s;
}

QString tablesFile() {
    return dataFolder() + u"/tables.json"_s;
}

QString logFile() {
    return stateFolder() + u"/log/stepwatch.log"_s;
}

} // namespace stepwatch::home
