#include "models/runs/listed_run.h"

#include "models/base/paths.h"
#include "models/config/run_fields.h"

#include <QDir>

namespace stepwatch {

bool ListedRun::looksLike(const ListedRun& other) const {
    const Run& its = other.run;
    const bool hasSameJobLogs =
        run.jobLogs == its.jobLogs || (run.jobLogs && its.jobLogs && *run.jobLogs == *its.jobLogs);
    return name == other.name && choice == other.choice && run.data == its.data && run.root == its.root &&
           run.launched == its.launched && !run.runFile == !its.runFile && run.problems == its.problems &&
           hasSameJobLogs && codeVersion == other.codeVersion;
}

QStringList ListedRun::tags() const {
    RunChoice all{.tags = choice.tags};
    all.addTags(run.data->tracked.tags);
    return all.tags;
}

QString ListedRun::ownProject() const {
    if (!run.runFile) {
        return run.data->tracked.project;
    }
    const QString named = (*run.runFile)[run_fields::kProject.key].text().simplified();
    return named.isEmpty() ? paths::name(QDir::cleanPath((*run.runFile)[run_fields::kWorkdir.key].text()))
                           : named;
}

std::optional<double> ListedRun::lastActivity() const {
    if (const std::optional<ValueRange> span = run.data->timeSpan()) {
        return span->highest;
    }
    return run.modifiedMs > 0 && !run.data->scalars.empty()
               ? std::optional(static_cast<double>(run.modifiedMs) / 1000)
               : std::nullopt;
}

} // namespace stepwatch
