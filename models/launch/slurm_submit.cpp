#include "models/launch/slurm_submit.h"

#include "models/config/shell_words.h"
#include "models/hosts/host.h"
#include "models/launch/installer.h"
#include "models/launch/launch_records.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Launcher)
};

} // namespace

Result<> submitToSlurm(const LaunchPlan& plan, const QStringList& folders) {
    const HostPlan& host = plan.hosts.front();
    Script script = Script().include(u"host/slurm.sh"_s);
    // The same script notes the id, so that a link that drops cannot leave a job that nobody knows.
    script.text += u"cd %1 && sw_id=$(slurm sbatch --parsable %2) || exit\n"_s.arg(
        shellQuote(plan.slurm->folder),
        joinWords(plan.slurm->arguments + QStringList{host.folders.front().layout.root + u"/slurm.sh"_s}));
    for (int number = 0; const PlannedFolder& folder : host.folders) {
        script.text += uR"(echo "${sw_id%%;*}%1" >%2)"_s.arg(
                           plan.sweepFolder.isEmpty() ? QString() : u"_%1"_s.arg(number++),
                           shellQuote(folder.layout.slurmJob())) +
                       u'\n';
    }
    const Result<ScriptOutput> output = runOn(host.host, script.call({u"true"_s}));
    if (!output) {
        return failure(Text::tr("%1 The job may have been submitted all the same.").arg(output.error()));
    }
    if (output->status != 0) {
        uninstallRuns(plan, host);
        std::ranges::for_each(folders, forgetLaunch);
        return failure(Text::tr("Slurm refused the job. %1").arg(output->errors));
    }
    return {};
}

} // namespace stepwatch
