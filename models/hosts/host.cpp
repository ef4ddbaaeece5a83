#include "models/hosts/host.h"

#include "models/base/paths.h"
#include "models/hosts/ssh_connection.h"
#include "models/platform/child_process.h"
#include "models/sources/local_source.h"
#include "models/sources/remote/mirrored_source.h"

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

std::shared_ptr<const Source> sourceFor(const QString& path) {
    if (const QString host = paths::host(path); !host.isEmpty()) {
        return std::make_shared<SshSource>(host);
    }
    return std::make_shared<LocalSource>();
}

std::shared_ptr<const Source> sourceForWatching(const QString& root) {
    return paths::host(root).isEmpty() ? sourceFor(root) : std::make_shared<MirroredSource>(root);
}

} // namespace stepwatch
