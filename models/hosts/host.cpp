#include "models/hosts/host.h"

#include "models/base/tr.h"
#include "models/hosts/shell_connection.h"
#include "models/platform/child_process.h"

using namespace Qt::StringLiterals;

namespace stepwatch {

Result<ScriptOutput> runOn(const QString& host, const Script& script) {
    if (!host.isEmpty()) {
        return ShellConnection::to(host).run(script);
    }
    return ChildProcess::start({u"/bin/sh"_s, u"-s"_s}, ChildProcess::Session::Own)
        .and_then([&script](const auto& shell) { return runInShell(*shell, script); });
}

Result<QString> outputOn(const QString& host, const Script& script) {
    return runOn(host, script).and_then(&ScriptOutput::text);
}

Result<QString> shellHostOf(const Location& location) {
    if (location.isLocal() || hasShellRoute(location.scheme())) {
        return location.shellName();
    }
    return failure(Tr::tr("No command can be run where %1 lies.").arg(location.toString()));
}

Result<QString> outputOnHostOf(const Location& location, const Script& script) {
    return shellHostOf(location).and_then([&script](const QString& host) { return outputOn(host, script); });
}

} // namespace stepwatch
