#include "models/hosts/ssh_config.h"

#include "models/hosts/ssh_route.h"
#include "models/platform/disk.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTextStream>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// As deep as ssh goes.
constexpr int kDeepestInclude = 16;

QStringList filesMatching(const QString& pattern) {
    return disk::pathsMatching(
        pattern.startsWith(u'~') ? pattern : QDir(QDir::home().filePath(u".ssh"_s)).filePath(pattern));
}

void collectHosts(const QString& path, int depth, QSet<QString>& visited, QStringList& hosts) {
    static const QRegularExpression directive(uR"(\A\s*(host|include)[\s=]+(.*?)(?:\s#.*)?\z)"_s,
                                              QRegularExpression::CaseInsensitiveOption);
    QFile file(path);
    if (depth > kDeepestInclude || visited.contains(path) || !QFileInfo(path).isFile() ||
        !file.open(QIODevice::ReadOnly)) {
        return;
    }
    visited.insert(path);
    for (QTextStream lines(&file); !lines.atEnd();) {
        const QRegularExpressionMatch match = directive.match(lines.readLine());
        const bool isHost = match.captured(1).toLower() == "host"_L1;
        for (const QString& word : QProcess::splitCommand(match.captured(2))) {
            if (isHost && hostNameError(word).isEmpty()) {
                hosts << word;
            }
            for (const QString& included : isHost ? QStringList() : filesMatching(word)) {
                collectHosts(included, depth + 1, visited, hosts);
            }
        }
    }
}

} // namespace

QString sshConfigOverride() {
    return qEnvironmentVariable("STEPWATCH_SSH_CONFIG");
}

QStringList configuredHosts() {
    const QString moved = sshConfigOverride();
    QSet<QString> visited;
    QStringList hosts;
    collectHosts(moved.isEmpty() ? QDir::home().filePath(u".ssh/config"_s) : moved, 0, visited, hosts);
    hosts.removeDuplicates();
    return hosts;
}

} // namespace stepwatch
