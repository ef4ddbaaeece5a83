#pragma once

#include <QCoreApplication>
#include <QProcess>

namespace stepwatch::test {

/// The real program, killed in the end. It has no display unless `wantsWindow`.
class Program : public QProcess {
public:
    /// `wrapper` is a command that runs the words after its own.
    explicit Program(const QStringList& arguments, const QStringList& wrapper = {},
                     bool wantsWindow = false) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
        if (wantsWindow) {
            environment.insert("QT_QPA_PLATFORM", "offscreen");
        }
        setProcessEnvironment(environment);
        const QStringList words =
            wrapper + QStringList{QCoreApplication::applicationDirPath() + "/stepwatch"} + arguments;
        start(words.front(), words.sliced(1));
    }

    ~Program() override {
        kill();
        waitForFinished();
    }

    Q_DISABLE_COPY_MOVE(Program)
};

struct Outcome {
    /// -1 if it crashed or did not end.
    int status = -1;
    QString out;
    QString err;
};

/// Each call is a new process, as it is for users.
inline Outcome call(const QStringList& arguments, const QStringList& wrapper = {}) {
    Program process(arguments, wrapper);
    if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit) {
        return {};
    }
    return {process.exitCode(), QString(process.readAllStandardOutput()).trimmed(),
            process.readAllStandardError()};
}

} // namespace stepwatch::test
