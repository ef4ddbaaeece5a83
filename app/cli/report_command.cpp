#include "app/cli/report_command.h"

#include "app/cli/data_commands.h"
#include "app/cli/language.h"
#include "app/cli/output.h"
#include "app/cli/run_selection.h"
#include "models/base/paths.h"
#include "models/base/regex.h"
#include "models/base/tr.h"
#include "models/compare/chart_plan.h"
#include "models/report/report.h"
#include "models/rules/diagnoser.h"
#include "models/sources/absolute_path.h"
#include "models/text/regex_error.h"
#include "models/workspace/workspace_file.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace stepwatch::cli {
namespace {

/// Logs get an empty one. Nothing, having said why, if they cannot be read.
std::optional<Workspace> loadWorkspaceOrLogs(RunCatalog& catalog, const Arguments& arguments) {
    const QString path = absolutePath(arguments.value(u"PATH"_s));
    if (!path.endsWith(kWorkspaceSuffix)) {
        return loadPath(catalog, arguments) ? std::optional(Workspace()) : std::nullopt;
    }
    const Result<Workspace> workspace = loadWorkspace(path);
    if (!workspace) {
        fail(workspace.error().message);
        return std::nullopt;
    }
    if (!applyHints(catalog, arguments,
                    {workspace->patterns, workspace->gpuColumns, workspace->corrections})) {
        return std::nullopt;
    }
    for (const QString& root : workspace->roots) {
        catalog.addRoot(root);
    }
    return finishLoading(catalog, path) ? std::optional(*workspace) : std::nullopt;
}

QStringList chooseCharts(const ReportRequest& request, const QStringList& leftOut,
                         const QRegularExpression& wanted) {
    const QRegularExpression limited = withMatchLimit(wanted);
    ChartPlan plan;
    plan.setSettings(request.metrics);
    plan.setRuns(request.runs);
    QStringList ids = plan.chartIds();
    const QStringList unchecked = wanted.pattern().isEmpty() ? plan.currentIds(leftOut) : QStringList();
    ids.removeIf([known = QSet<QString>(unchecked.begin(), unchecked.end())](const QString& id) {
        return known.contains(id);
    });
    ids.removeIf(
        [&](const QString& id) { return !plan.chart(id).title.contains(limited) && !id.contains(limited); });
    if (ids.isEmpty() && !request.runs.empty()) {
        printWarning(wanted.pattern().isEmpty()
                         ? Tr::tr("These runs have no charts.")
                         : Tr::tr("No chart matches --tag “%1”.").arg(wanted.pattern()));
    } else if (ids.size() > ReportRequest::kMostCharts) {
        printWarning(Tr::tr("The report has the first %1 of %2 charts. Choose others with --tag.")
                         .arg(ReportRequest::kMostCharts)
                         .arg(ids.size()));
    }
    return ids.mid(0, ReportRequest::kMostCharts);
}

QHash<QString, std::vector<Finding>> examine(const RunCatalog& catalog, RunSet& runs,
                                             const std::vector<ListedRun>& chosen) {
    QSet<QString> ids;
    for (const ListedRun& listed : chosen) {
        ids.insert(listed.run.id);
    }
    runs.checkOnly(ids);
    const Result<RuleSettings> settings = RuleSettings::loadUsual();
    if (!settings) {
        printWarning(settings.error().message);
    }
    Diagnoser diagnoser(catalog, runs);
    diagnoser.setSettings(settings.value_or(RuleSettings()));
    diagnoser.setUsualReading(Diagnoser::Reading::All);
    QHash<QString, std::vector<Finding>> findings;
    for (const QString& id : std::as_const(ids)) {
        while (runs.find(id) != nullptr && !diagnoser.hasCaughtUp(id)) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        findings.insert(id, diagnoser.of(id).findings);
    }
    return findings;
}

int makeReport(const Arguments& arguments) {
    const QRegularExpression wanted(arguments.value(u"--tag"_s));
    if (!wanted.isValid()) {
        return fail(u"--tag "_s + regexError(wanted.pattern(), wanted), BadUsage);
    }
    useLanguage(u"en"_s);
    QLocale::setDefault(QLocale::c());
    RunCatalog catalog;
    const std::optional<Workspace> workspace = loadWorkspaceOrLogs(catalog, arguments);
    if (!workspace) {
        return BadInput;
    }
    RunSet runs(catalog);
    applyRunNotes(runs, workspace->runs);
    runs.setFilter(workspace->runFilter);
    const RunSelection selection(arguments);
    if (!selection.check(runs)) {
        return BadUsage;
    }
    const bool hasWhere = !selection.text().isEmpty();
    QString name = paths::name(absolutePath(arguments.value(u"PATH"_s)));
    ReportRequest request{.title = arguments.has(u"--title"_s)         ? arguments.value(u"--title"_s)
                                   : workspace->report.title.isEmpty() ? name.remove(kWorkspaceSuffix)
                                                                       : workspace->report.title,
                          .introduction = workspace->report.introduction,
                          .filter = hasWhere ? selection.text() : workspace->runFilter,
                          .runs = hasWhere ? selection.among(runs) : runs.shown(),
                          .metrics = workspace->metrics,
                          .table = workspace->table};
    std::erase_if(request.runs, std::not_fn(&ListedRun::isChecked));
    if (request.runs.empty() && runs.size() > 0 && std::ranges::all_of(runs.rows(), &ListedRun::isArchived)) {
        return fail(Tr::tr("These runs are archived. Add --where is:archived."));
    }
    if (request.runs.size() <= ReportRequest::kMostRuns) {
        request.chartIds =
            chooseCharts(request, workspace->report.leftOutCharts.value_or(QStringList()), wanted);
        request.findings = examine(catalog, runs, request.runs);
    }
    const Result<QByteArray> page = writeReport(request);
    return page ? saveOutput(arguments.value(u"--out"_s), *page) : fail(page.error().message);
}

} // namespace

Command reportCommand() {
    using enum Parameter::Kind;
    return {u"report"_s,
            Tr::tr("Write charts, the table, findings and notes into one HTML file"),
            {{Positional, u"PATH"_s,
              Tr::tr("A folder of logs, a run folder, one log file or a workspace; elsewhere, host:path or "
                     "s3://bucket/path")},
             {.kind = Option,
              .name = u"--out"_s,
              .help = Tr::tr("The file to write"),
              .valueName = u"FILE"_s,
              .required = true},
             whereParameter(),
             {Option, u"--tag"_s, Tr::tr("Only charts that match this regular expression"), u"RE"_s},
             {Option, u"--title"_s, Tr::tr("In place of the name of PATH"), u"TEXT"_s},
             patternParameter(),
             columnsParameter()},
            makeReport};
}

} // namespace stepwatch::cli
