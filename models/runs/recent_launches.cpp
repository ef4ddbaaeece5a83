#include "models/runs/recent_launches.h"

#include "models/base/home.h"

#include <QSet>

namespace stepwatch {

std::vector<RunFile> recentLaunchesAmong(const std::vector<ListedRun>& runs) {
    constexpr std::size_t kMost = 10;
    std::vector<RunFile> files;
    QSet<QStringList> seen;
    for (const ListedRun& listed : runs) {
        // A folder that was only opened may be somebody else's.
        const bool isOwn = listed.run.root == home::runsFolder() || !listed.run.location.isLocal();
        if (!listed.run.launched || !listed.run.runFile || !isOwn || files.size() == kMost) {
            continue;
        }
        RunFile file(*listed.run.runFile);
        const QString& sweep = listed.run.launched->sweep;
        const QStringList identity =
            sweep.isEmpty() ? file.command() << file.workdir() << file.target().host() : QStringList{sweep};
        if (!seen.contains(identity)) {
            seen.insert(identity);
            file.set(run_fields::kName, sweep.isEmpty() ? file.value(run_fields::kName) : Json());
            files.push_back(file);
        }
    }
    return files;
}

} // namespace stepwatch
