#include "models/platform/command.h"

#include "models/platform/child_process.h"

#include <QStandardPaths>

namespace stepwatch {

bool isInstalled(const QString& program) {
    return !QStandardPaths::findExecutable(program).isEmpty();
}

Result<CommandOutput> runCommand(const QStringList& command, std::chrono::seconds patience,
                                 const QByteArray& input) {
    return ChildProcess::start(command, ChildProcess::Session::Own).map([&](const auto& child) {
        if (child->exchange(input, [] { return true; }, patience)) {
            child->closeInput();
            child->exchange({}, [] { return false; }, patience);
        }
        const int status = child->finish();
        return CommandOutput{status, child->output(), child->errors()};
    });
}

} // namespace stepwatch
