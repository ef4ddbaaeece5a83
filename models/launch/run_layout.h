#pragma once

#include <QString>

namespace stepwatch {

/// Where things lie in a run folder, for one attempt on one host. start.sh knows the same names.
struct RunLayout {
    static constexpr int kVersion = 1;

    QString root;
    int attempt = 1;
    QString host;

    QString marker() const { return root + QStringLiteral("/stepwatch-run.json"); }
    QString runFile() const { return root + QStringLiteral("/run.json"); }
    QString pythonFolder() const { return root + QStringLiteral("/python"); }
    QString scriptsFolder() const { return root + QStringLiteral("/scripts"); }

    QString attemptFolder() const { return root + QStringLiteral("/attempts/") + QString::number(attempt); }
    QString configFile(const QString& name) const { return attemptFolder() + u'/' + name; }
    QString tensorsFolder() const { return attemptFolder() + QStringLiteral("/tensors"); }
    QString profilerFolder() const { return attemptFolder() + QStringLiteral("/profiler"); }

    QString hostFolder() const { return attemptFolder() + QStringLiteral("/hosts/") + host; }
    QString stopRequest() const { return hostFolder() + QStringLiteral("/stop-requested"); }

    QString processFolder() const { return hostFolder() + QStringLiteral("/processes/0"); }
    QString jobScript() const { return processFolder() + QStringLiteral("/job.sh"); }
    QString journal() const { return processFolder() + QStringLiteral("/journal"); }
    QString console() const { return processFolder() + QStringLiteral("/console.log"); }

    /// The same layout under another root.
    RunLayout at(const QString& otherRoot) const { return {otherRoot, attempt, host}; }
};

} // namespace stepwatch
