#include "app/cli/run_report.h"

#include "models/console/failure/failure.h"
#include "models/launch/backend.h"
#include "models/runs/hparams.h"
#include "models/runs/run_set.h"
#include "models/sources/schemes.h"
#include "models/workspace/run_note_store.h"
#include "models/workspace/saved_state.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace stepwatch::cli {
namespace {

Json roundedOrNull(std::optional<double> number, int decimals) {
    return number ? Json::number(QString::number(*number, 'f', decimals)) : Json(Json::Type::Null);
}

Json timeToJson(std::optional<double> time) {
    return time ? Json(QDateTime::fromMSecsSinceEpoch(qRound64(*time * 1000))
                           .toUTC()
                           .toString(Qt::ISODateWithMs))
                : Json(Json::Type::Null);
}

Json textOrNull(const QString& text) {
    return text.isEmpty() ? Json(Json::Type::Null) : Json(text);
}

/// Its cause is empty unless the run has failed.
RunFailure failureOfRun(const Location& folder, const LaunchedRun& run) {
    if (run.status.state != RunState::Failed) {
        return {};
    }
    RunSnapshot launched{.secretMarks = secretMarksOf(*sourceFor(folder), folder, run.attempt)};
    if (const Result<RunFile> file = loadRunFileOf(folder)) {
        launched.runFile = std::make_shared<const Json>(file->json());
    }
    return readFailure(sourceFor(folder), folder, run, secretsOf(launched));
}

} // namespace

RunProgress loadProgress(const Location& folder) {
    RunCatalog catalog;
    const RunSet runs(catalog);
    catalog.setHints({.isReadOnce = true});
    catalog.addRoot(folder.toString());
    while (catalog.isLoading()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    const ListedRun* found = runs.find(folder.toString());
    if (found == nullptr) {
        return {};
    }
    ListedRun listed = *found;
    listed.choice = readRunNotes().value_or(RunChoices()).value(listed.run.id);
    return progressOf(listed, clockNow());
}

QString explanationOf(const Location& folder, const LaunchedRun& run) {
    const RunFailure found = failureOfRun(folder, run);
    return found.kind == RunFailure::Kind::Exit ? run.status.detail : found.cause;
}

Json runAsJson(const Location& folder, const LaunchedRun& run, const CodeVersion& code,
               const RunProgress& progress) {
    const RunStatus& status = run.status;
    Json consoles(Json::Type::Array);
    for (const LaunchedRun::Console& console : run.consoles) {
        consoles.append(Json::object({{u"name"_s, console.name}, {u"path"_s, console.path}}));
    }
    Json json = Json::object(
        {{u"path"_s, folder.toString()},
         {u"name"_s, run.name},
         {u"created"_s, run.created.toUTC().toString(Qt::ISODateWithMs)},
         {u"started"_s, timeToJson(run.started)},
         {u"ended"_s, timeToJson(run.ended)},
         {u"state"_s, stateName(status.state)},
         {u"exit_code"_s, status.exitCode ? Json::integer(*status.exitCode) : Json(Json::Type::Null)},
         {u"detail"_s, status.detail},
         {u"cause"_s, textOrNull(failureOfRun(folder, run).cause)},
         {u"progress"_s, roundedOrNull(progress.share, 4)},
         {u"eta_seconds"_s, roundedOrNull(progress.secondsLeft, 1)},
         {u"steps_per_second"_s, roundedOrNull(progress.stepsPerSecond, 6)},
         {u"console"_s, run.consolePath},
         {u"consoles"_s, consoles},
         {u"attempt"_s, Json::integer(run.attempt)}});
    // Every run has the same keys, whatever its own backend is.
    for (const Backend* backend : backends()) {
        if (const QString key = backend->jobIdKey(); !key.isEmpty()) {
            json.set(key, textOrNull(backend == run.backend ? run.jobId : QString()));
        }
    }
    json.set(u"code"_s, textOrNull(run.code));
    json.set(u"code_differs"_s, Json::boolean(code.differs()));
    return json;
}

} // namespace stepwatch::cli
