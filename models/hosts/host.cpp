#include "models/hosts/host.h"

#include "models/hosts/ssh_connection.h"
#include "models/platform/child_process.h"

using namespace Qt::StringLiterals;

namespace stepwatch {

Result<ScriptOutput> runOn(const QString& host, const Script& script) {
    if (!host.isEmpty()) {
        return SshConnection::to(host).run(script);
    }
    return ChildProcess::start({u"/bin/sh"_s, u"-s"_s}, ChildProcess::Session::Own)
        .and_then([&script](const auto& shell) { return runInShell(*shell, script); });
}

Result<QString> outputOn(const QString& host, const Script& script) {
    return runOn(host, script).and_then(&ScriptOutput::text);
}

} // namespace stepwatch
