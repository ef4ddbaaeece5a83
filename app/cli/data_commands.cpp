#include "app/cli/data_commands.h"

#include "app/cli/output.h"
#include "app/cli/run_selection.h"
#include "models/base/regex.h"
#include "models/base/tr.h"
#include "models/export/exporter.h"
#include "models/formats/printed/line_patterns.h"
#include "models/formats/samples/sample_table.h"
#include "models/platform/terminal.h"
#include "models/runs/file_listing.h"
#include "models/runs/tracked_run.h"
#include "models/sources/absolute_path.h"
#include "models/sources/sagemaker/job_reply.h"
#include "models/store/payload_kind.h"
#include "models/text/regex_error.h"
#include "models/watch/run_catalog.h"
#include "models/workspace/saved_state.h"
#include "models/workspace/table_choice_store.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace stepwatch::cli {
namespace {

using Kind = Parameter::Kind;

struct Counts {
    qint64 series = 0;
    qint64 points = 0;
    qint64 tensors = 0;
    qint64 histograms = 0;

    static Counts of(const RunData& data) {
        Counts counts{std::ssize(data.scalars), static_cast<qint64>(data.pointCount())};
        for (const PayloadEntry& entry : data.payloads) {
            ++(entry.kind->isHistogram ? counts.histograms : counts.tensors);
        }
        return counts;
    }

    void add(const Counts& other) {
        series += other.series;
        points += other.points;
        tensors += other.tensors;
        histograms += other.histograms;
    }

    QJsonObject toJson() const {
        return {{u"series"_s, series},
                {u"points"_s, points},
                {u"tensors"_s, tensors},
                {u"histograms"_s, histograms}};
    }

    QString toText() const {
        return Tr::tr("series %1, points %2, tensors %3, histograms %4")
            .arg(series)
            .arg(points)
            .arg(tensors)
            .arg(histograms);
    }
};

/// Only what is known.
void addTrackerFacts(QJsonObject& detail, const RunData& data) {
    const TrackerFacts& facts = data.tracked;
    const std::optional<RunStatus> end = recordedStatus(facts);
    for (const auto& [key, text] : {std::pair(u"name"_s, data.label),
                                    {u"tracker"_s, facts.tracker},
                                    {u"project"_s, facts.project},
                                    {u"group"_s, facts.group},
                                    {u"detail"_s, facts.detail},
                                    {u"state"_s, end ? stateName(end->state) : QString()}}) {
        if (!text.isEmpty()) {
            detail.insert(key, text);
        }
    }
    if (!facts.tags.isEmpty()) {
        detail.insert(u"tags"_s, QJsonArray::fromStringList(facts.tags));
    }
    if (facts.exitCode) {
        detail.insert(u"exit_code"_s, *facts.exitCode);
    }
}

/// Empty if no tracker wrote the run.
QString trackerLineOf(const RunData& data) {
    const std::optional<RunStatus> end = recordedStatus(data.tracked);
    QStringList parts =
        QStringList{data.label.simplified(), end ? describe(*end) : QString(), data.tracked.detail} +
        describe(data.tracked);
    parts.removeAll(QString());
    return data.tracked.tracker.isEmpty() ? QString() : u"\n  "_s + parts.join(u" · "_s);
}

void warnOfOffers(const RunCatalog& catalog) {
    for (const auto& [id, run] : catalog.runs()) {
        if (run->jobLogs && std::ranges::count(*run->jobLogs, JobLog::State::Offered, &JobLog::state) > 0) {
            printWarning(Tr::tr("%1 may have written further logs. “stepwatch job-logs” lists and adds them.")
                             .arg(id));
        }
    }
}

/// The files that were not read, and the tables with columns that were not.
std::vector<ListedFiles> passedOver(const RunCatalog& catalog) {
    std::vector<ListedFiles> listed = listFiles(catalog.reports());
    std::erase_if(
        listed, [](const ListedFiles& files) { return files.areRead() && files.unreadColumns().isEmpty(); });
    return listed;
}

int inspect(const Arguments& arguments) {
    RunCatalog catalog;
    if (!loadPath(catalog, arguments)) {
        return BadInput;
    }
    warnOfOffers(catalog);
    if (arguments.has(u"--json"_s)) {
        const Result<RunChoices> notes = readRunNotes();
        if (!notes) {
            printWarning(notes.error().message);
        }
        print(QJsonDocument(inspectionAsJson(catalog, notes.value_or(RunChoices()))).toJson().toStdString());
    } else {
        printLine(inspectionAsText(catalog));
    }
    return Success;
}

/// Prints new rows and new problems until the process is ended or its output fails.
void follow(const RunCatalog& catalog, Exporter& exporter) {
    const QStringList printed = catalog.warnings();
    QSet<QString> known(printed.begin(), printed.end());
    QEventLoop loop;
    QObject::connect(&catalog, &RunCatalog::changed, &loop, [&] {
        const QStringList problems = exporter.writeNewRows(catalog) + catalog.errors() + catalog.warnings();
        for (const QString& problem : problems) {
            if (!known.contains(problem)) {
                printWarning(problem);
            }
        }
        known = {problems.begin(), problems.end()};
        if (!outputIsIntact()) {
            loop.quit();
        }
    });
    loop.exec();
}

int exportRows(const Arguments& arguments) {
    ExportOptions options{
        .format = RowWriter::formatNamed(arguments.value(u"--format"_s)),
        .run = withMatchLimit(QRegularExpression(arguments.value(u"--run"_s))),
        .tag = withMatchLimit(QRegularExpression(arguments.value(u"--tag"_s))),
        .sink = print,
    };
    for (const auto& [option, pattern] :
         {std::pair(u"--run"_s, options.run), std::pair(u"--tag"_s, options.tag)}) {
        if (!pattern.isValid()) {
            return fail(option + u' ' + regexError(pattern.pattern(), pattern), BadUsage);
        }
    }
    if (options.format == RowWriter::Format::Parquet && arguments.has(u"--follow"_s)) {
        return fail(Tr::tr("Parquet cannot be read before it ends. To follow, use csv or jsonl."), BadUsage);
    }
    if (options.format == RowWriter::Format::Parquet && isOutputATerminal()) {
        return fail(Tr::tr("Parquet is no text. Send it to a file, as with “> points.parquet”."), BadUsage);
    }
    RunCatalog catalog;
    if (!loadPath(catalog, arguments)) {
        return BadInput;
    }
    warnOfOffers(catalog);
    const RunSelection selection(arguments);
    std::optional<RunSet> runs;
    QSet<QString> chosen;
    if (!selection.text().isEmpty()) {
        applyRunNotes(runs.emplace(catalog));
        if (!selection.check(*runs)) {
            return BadUsage;
        }
        chosen = selection.idsAmong(*runs);
        QObject::connect(&*runs, &RunSet::changed, &*runs, [&] { chosen = selection.idsAmong(*runs); });
        options.isChosen = [&chosen](const QString& id) { return chosen.contains(id); };
    }
    const std::unique_ptr<Exporter> exporter = createExporter(arguments.value(u"--what"_s), options);
    std::ranges::for_each(exporter->writeNewRows(catalog), printWarning);
    if (arguments.has(u"--follow"_s)) {
        follow(catalog, *exporter);
    }
    exporter->finish();
    return Success;
}

} // namespace

QJsonObject inspectionAsJson(const RunCatalog& catalog, const RunChoices& notes) {
    Counts total;
    QJsonArray details;
    for (const auto& [id, run] : catalog.runs()) {
        const Counts own = Counts::of(*run->data);
        total.add(own);
        QJsonObject detail = own.toJson();
        detail.insert(u"run"_s, run->relativeId());
        addTrackerFacts(detail, *run->data);
        const RunChoice choice = notes.value(id);
        for (const auto& [key, text] : {std::pair(u"alias"_s, choice.alias), {u"note"_s, choice.note}}) {
            if (!text.isEmpty()) {
                detail.insert(key, text);
            }
        }
        details.append(detail);
    }
    QJsonObject report = total.toJson();
    report.insert(u"runs"_s, details.size());
    report.insert(u"by_run"_s, details);
    QJsonArray unread;
    for (const ListedFiles& files : passedOver(catalog)) {
        unread.append(QJsonObject{{u"path"_s, files.report.path},
                                  {u"files"_s, files.count},
                                  {u"reason"_s, files.areRead() ? files.outcome() : files.report.reason},
                                  {u"columns"_s, QJsonArray::fromStringList(files.unreadColumns())}});
    }
    report.insert(u"not_read"_s, unread);
    report.insert(u"warnings"_s, QJsonArray::fromStringList(catalog.warnings()));
    return report;
}

QString inspectionAsText(const RunCatalog& catalog) {
    Counts total;
    QStringList lines;
    for (const auto& [id, run] : catalog.runs()) {
        const Counts own = Counts::of(*run->data);
        total.add(own);
        lines << u"%1: %2"_s.arg(run->relativeId(), own.toText()) + trackerLineOf(*run->data);
    }
    lines << Tr::tr("In all: runs %1, %2").arg(lines.size()).arg(total.toText());
    for (const ListedFiles& files : passedOver(catalog)) {
        lines << u"%1: %2"_s.arg(files.title(catalog.roots()), files.outcome());
    }
    return lines.join(u'\n');
}

Parameter pathParameter() {
    return {
        Kind::Positional, u"PATH"_s,
        Tr::tr("A folder of logs, a run folder or one log file; elsewhere, host:path or s3://bucket/path")};
}

Parameter patternParameter() {
    return {Kind::OptionList, u"--pattern"_s,
            Tr::tr("Turn printed lines into metrics, as with “step {step} * loss: {loss}”"), u"TEXT"_s};
}

Parameter columnsParameter() {
    return {Kind::Option, u"--columns"_s,
            Tr::tr("Name the columns of a GPU log that lacks nvidia-smi's header"), u"A,B"_s};
}

bool applyHints(RunCatalog& catalog, const Arguments& arguments, ReadingHints hints) {
    hints.patterns += arguments.values(u"--pattern"_s);
    if (const Result<LinePatterns> parsed = LinePatterns::parse(hints.patterns); !parsed) {
        fail(parsed.error().message);
        return false;
    }
    if (arguments.has(u"--columns"_s)) {
        hints.gpuColumns = columnNames(arguments.value(u"--columns"_s));
    }
    const Result<TableChoices> tables = loadTableChoices();
    if (!tables) {
        printWarning(tables.error().message);
    }
    hints.tables = tables.value_or(TableChoices());
    hints.awaitsLineEnds = arguments.has(u"--follow"_s);
    catalog.setHints(hints);
    return true;
}

bool loadPath(RunCatalog& catalog, const Arguments& arguments) {
    if (arguments.value(u"PATH"_s).isEmpty()) { // an unset shell variable must not mean the current folder
        fail(Tr::tr("The path is empty."));
        return false;
    }
    if (!applyHints(catalog, arguments, {.isReadOnce = !arguments.has(u"--follow"_s)})) {
        return false;
    }
    const QString path = sagemaker::asJobIfReply(absolutePath(arguments.value(u"PATH"_s)));
    catalog.addRoot(path);
    return finishLoading(catalog, path);
}

bool finishLoading(RunCatalog& catalog, const QString& path) {
    while (catalog.isLoading()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    if (const QStringList errors = catalog.errors(); !errors.isEmpty()) {
        fail(errors.join(u'\n'));
        return false;
    }
    if (const auto& runs = catalog.runs(); !runs.empty() && std::ranges::all_of(runs, [](const auto& run) {
            return run.second->isUnreadable;
        })) {
        fail(catalog.warnings().join(u'\n'));
        return false;
    }
    for (const Link& link : catalog.links()) {
        if (!link.isUp()) {
            printWarning(Tr::tr("%1 This is what had been fetched by %2.")
                             .arg(link.error,
                                  QDateTime::fromMSecsSinceEpoch(link.lastContactMs).toString(Qt::ISODate)));
        }
    }
    std::ranges::for_each(catalog.warnings(), printWarning);
    if (catalog.runs().empty()) {
        printWarning(Tr::tr("There are no logs under %1.").arg(path));
        if (catalog.unreadCount() > 0) {
            printWarning(Tr::tr("“stepwatch inspect” says why files were not read, and “stepwatch table” has "
                                "one read."));
        }
    }
    return true;
}

Command inspectCommand() {
    return {u"inspect"_s,
            Tr::tr("Load logs as the window would, and count what they hold"),
            {pathParameter(),
             patternParameter(),
             columnsParameter(),
             {Kind::Flag, u"--json"_s, Tr::tr("Print JSON")}},
            inspect};
}

Command exportCommand() {
    return {
        u"export"_s,
        Tr::tr("Print every logged row"),
        {
            pathParameter(),
            {Kind::Option, u"--what"_s, Tr::tr("The kind of row"), u"KIND"_s, exportKinds(), u"scalars"_s},
            {Kind::Option, u"--format"_s,
             Tr::tr("CSV, one JSON object a line, or Parquet for pandas and polars"), u"FORMAT"_s,
             RowWriter::formatNames(), u"csv"_s},
            {Kind::Option, u"--run"_s, Tr::tr("Only runs that match this regular expression"), u"RE"_s},
            whereParameter(),
            {Kind::Option, u"--tag"_s, Tr::tr("Only tags that match this regular expression"), u"RE"_s},
            patternParameter(),
            columnsParameter(),
            {Kind::Flag, u"--follow"_s, Tr::tr("Keep printing new rows as they are written")},
        },
        exportRows};
}

} // namespace stepwatch::cli
