#include "models/platform/detached_process.h"

#include "models/base/tr.h"

#include <QFile>

#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace stepwatch {
namespace {

/// Runs between fork and exec, so it may not allocate or lock.
[[noreturn]] void becomeShell(char* const* argv, const char* folder, const char* logFile,
                              long descriptorLimit) {
    setsid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    for (int number = 1; number < NSIG; ++number) {
        std::signal(number, SIG_DFL);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    if (close_range(0, ~0U, 0) != 0) { // before Linux 5.9
        for (int descriptor = 0; descriptor < descriptorLimit; ++descriptor) {
            close(descriptor);
        }
    }
    if (open("/dev/null", O_RDONLY) == STDIN_FILENO &&
        open(logFile, O_WRONLY | O_CREAT | O_APPEND, 0666) == STDOUT_FILENO &&
        dup(STDOUT_FILENO) == STDERR_FILENO && chdir(folder) == 0) {
        execv(argv[0], argv);
    }
    _exit(127);
}

} // namespace

Result<> startDetachedShell(const QStringList& arguments, const QString& folder, const QString& logFile) {
    QByteArrayList words{"/bin/sh"};
    for (const QString& argument : arguments) {
        words << QFile::encodeName(argument);
    }
    std::vector<char*> argv;
    for (QByteArray& word : words) {
        argv.push_back(word.data());
    }
    argv.push_back(nullptr);
    const QByteArray folderBytes = QFile::encodeName(folder);
    const QByteArray logBytes = QFile::encodeName(logFile);
    const long descriptorLimit = sysconf(_SC_OPEN_MAX);

    // The process in between ends at once, so that the shell is nobody's child to wait for.
    const pid_t between = fork();
    if (between == 0) {
        const pid_t shell = fork();
        if (shell == 0) {
            becomeShell(argv.data(), folderBytes.constData(), logBytes.constData(), descriptorLimit);
        }
        _exit(shell < 0 ? errno : 0);
    }
    int error = errno;
    if (between > 0) {
        int status = 0;
        while (waitpid(between, &status, 0) < 0 && errno == EINTR) {
        }
        error = WEXITSTATUS(status);
    }
    if (error != 0) {
        return failure(Tr::tr("Cannot start a process: %1").arg(qt_error_string(error)));
    }
    return {};
}

} // namespace stepwatch
