#pragma once

#include <QCoreApplication>
#include <QProcess>

namespace stepwatch::test {

struct Outcome {
    /// -1 if it crashed or did not end.
    int status = -1;
    QString out;
    QString err;
};

/// Starts the real program with no display.
inline void startStepwatch(QProcess& process, const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationDirPath() + "/stepwatch", arguments);
}

/// Each call is a new process, as it is for users.
inline Outcome call(const QStringList& arguments) {
    QProcess process;
    startStepwatch(process, arguments);
    if (!process.waitForFinished(60'000) || process.exitStatus() != QProcess::NormalExit) {
        return {};
    }
    return {process.exitCode(), QString(process.readAllStandardOutput()).trimmed(),
            process.readAllStandardError()};
}

} // namespace stepwatch::test
