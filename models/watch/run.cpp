#include "models/watch/run.h"

#include "models/base/paths.h"

using namespace Qt::StringLiterals;

namespace stepwatch {

QString Run::relativeId() const {
    return id == root ? u"."_s : paths::relative(id, root);
}

bool Run::hasOnlyGrownSince(const Run& before) const {
    const auto shapeOf = [](const Run& run) {
        const RunData& own = *run.data;
        return std::tuple(own.scalars.size(), own.payloads.size(), own.media.size(),
                          own.pointCount() == own.scalars.size(), run.bytesDone > 0);
    };
    const auto factsOf = [](const Run& run) {
        return std::tie(run.launched, run.runFile, run.jobLogs, run.problems, run.data->hparams,
                        run.data->label, run.data->tracked);
    };
    return factsOf(*this) == factsOf(before) &&
           (data == before.data ||
            (shapeOf(*this) == shapeOf(before) && std::ranges::equal(data->scalars, before.data->scalars, {},
                                                                     &ScalarEntry::key, &ScalarEntry::key)));
}

std::vector<Run> runsOf(Run folder, const std::vector<Run>& before) {
    std::map<const RunData*, qint64> modified;
    for (const Run& run : before) {
        modified.emplace(run.data.get(), run.modifiedMs);
    }
    const bool isRootInFile = !paths::isWithin(folder.id, folder.root);
    std::vector<Run> runs;
    for (const auto& [id, data] : folder.data->namedRuns) {
        const bool isUnderRoot = paths::isWithin(id, folder.root);
        if (isRootInFile && !isUnderRoot) {
            continue;
        }
        const qint64 modifiedMs = modified.try_emplace(data.get(), folder.modifiedMs).first->second;
        // Trackio's fragments name a database that lies above their inbox.
        runs.push_back({{.data = data, .modifiedMs = modifiedMs},
                        isUnderRoot ? id : paths::join(folder.root, id.section(u'/', -2)),
                        folder.location,
                        folder.root,
                        folder.source});
    }
    if (isRootInFile && runs.empty()) {
        return runs;
    }
    if (runs.empty() || folder.launched || !folder.data->isEmpty()) {
        runs.push_back(std::move(folder));
    } else { // the progress and the problems of the files are still told, once
        runs.front().problems = folder.problems;
        runs.front().bytesDone = folder.bytesDone;
        runs.front().bytesTotal = folder.bytesTotal;
    }
    return runs;
}

} // namespace stepwatch
