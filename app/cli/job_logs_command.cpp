#include "app/cli/job_logs_command.h"

#include "app/cli/data_commands.h"
#include "app/cli/output.h"
#include "models/base/tr.h"
#include "models/watch/run_catalog.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace stepwatch::cli {
namespace {

QString wordForLogState(JobLog::State state) {
    return state == JobLog::State::Owned     ? u"owned"_s
           : state == JobLog::State::Offered ? u"offered"_s
                                             : u"declined"_s;
}

Result<> answerNamedOffer(std::vector<JobLog>& logs, const QString& file, JobLog::State answer) {
    bool isKnown = false;
    for (JobLog& log : logs) {
        if (log.path != file && log.copy != file) {
            continue;
        }
        isKnown = true;
        if (log.state == answer) {
            continue;
        }
        if (!log.wasOffered) {
            return failure(Tr::tr("The job wrote %1 itself, so it stays part of the run.").arg(file));
        }
        if (Result<> answered = answerOffer(log, answer); !answered) {
            return answered;
        }
        log.state = answer;
    }
    return isKnown ? Result<>() : failure(Tr::tr("%1 is not among the files offered to the run.").arg(file));
}

void printJobLogs(const std::vector<JobLog>& logs, bool asJson) {
    QJsonArray all;
    for (const JobLog& log : logs) {
        if (asJson) {
            all.append(QJsonObject{
                {u"path"_s, log.path}, {u"name"_s, log.copy}, {u"state"_s, wordForLogState(log.state)}});
        } else {
            printLine(wordForLogState(log.state).leftJustified(10) + log.path);
        }
    }
    if (asJson) {
        print(QJsonDocument(all).toJson().toStdString());
    }
}

int listJobLogs(const Arguments& arguments) {
    RunCatalog catalog;
    if (!loadPath(catalog, arguments)) {
        return BadInput;
    }
    const Run* run = catalog.find(catalog.roots().value(0));
    if (run == nullptr || !run->launched) {
        return fail(Tr::tr("%1 is not the folder of a launched run.").arg(arguments.value(u"PATH"_s)));
    }
    std::vector<JobLog> logs = run->jobLogs ? *run->jobLogs : std::vector<JobLog>();
    for (const auto& [option, answer] :
         {std::pair(u"--add"_s, JobLog::State::Owned), {u"--leave-out"_s, JobLog::State::Declined}}) {
        for (const QString& file : arguments.values(option)) {
            if (const Result<> answered = answerNamedOffer(logs, file, answer); !answered) {
                return fail(answered.error().message);
            }
        }
    }
    printJobLogs(logs, arguments.has(u"--json"_s));
    return Success;
}

} // namespace

Command jobLogsCommand() {
    return {
        u"job-logs"_s,
        Tr::tr("List the logs that a run's job wrote, and those that it may have written"),
        {{Parameter::Kind::Positional, u"PATH"_s, Tr::tr("The run's folder, or host:folder")},
         {Parameter::Kind::OptionList, u"--add"_s, Tr::tr("Make an offered file part of the run"), u"FILE"_s},
         {Parameter::Kind::OptionList, u"--leave-out"_s, Tr::tr("Decline an offered file"), u"FILE"_s},
         {Parameter::Kind::Flag, u"--json"_s, Tr::tr("Print JSON")}},
        listJobLogs};
}

} // namespace stepwatch::cli
