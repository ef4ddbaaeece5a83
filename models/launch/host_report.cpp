#include "models/launch/host_report.h"

#include "models/base/home.h"
#include "models/base/tr.h"
#include "models/hosts/host.h"
#include "models/launch/backend.h"
#include "models/platform/file_names.h"
#include "models/text/shell_words.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

void readGpus(const QString& text, HostReport& report) {
    static const QRegularExpression row(uR"(^(\d+), *([^,]*), *([^,]*), *([^,]*), *(.*)$)"_s,
                                        QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : row.globalMatch(text)) {
        report.gpus.push_back(
            {match.captured(1), match.captured(5), match.captured(2), match.captured(3), match.captured(4)});
    }
    if (report.gpus.empty()) {
        report.gpuError = text.trimmed().isEmpty() ? Tr::tr("nvidia-smi gave no answer.") : text.simplified();
    }
}

/// Puts the slices that `nvidia-smi -L` lists in place of their cards. CUDA cannot use a card that is in MIG
/// mode and has none.
void readSlices(const QString& listing, const QString& modes, HostReport& report) {
    static const QRegularExpression row(uR"(^GPU (\d+):|^\s+MIG (\S+)\s.*\(UUID: (MIG-[^)\s]+)\))"_s,
                                        QRegularExpression::MultilineOption);
    QStringList split;
    std::vector<HostReport::Gpu> slices;
    auto card = report.gpus.end();
    for (const QRegularExpressionMatch& match : row.globalMatch(listing)) {
        if (!match.captured(1).isEmpty()) {
            card = std::ranges::find(report.gpus, match.captured(1), &HostReport::Gpu::index);
        } else if (card != report.gpus.end()) {
            slices.push_back({match.captured(3), card->name + u" MIG "_s + match.captured(2), card->load,
                              card->memoryUsed, card->memoryTotal, card->index});
            split << card->index;
        }
    }
    for (const HostReport::Gpu& gpu : report.gpus) {
        if (!split.contains(gpu.index) && modes.split(u'\n').contains(gpu.index + u", Enabled"_s)) {
            split << gpu.index;
            report.gpuError += u' ' + Tr::tr("GPU %1 is in MIG mode and lists no slices.").arg(gpu.index);
        }
    }
    report.gpuError = report.gpuError.trimmed();
    std::erase_if(report.gpus, [&split](const HostReport::Gpu& gpu) { return split.contains(gpu.index); });
    report.gpus.insert(report.gpus.end(), slices.begin(), slices.end());
}

void readAmdGpus(QString text, HostReport& report) {
    static const QRegularExpression quotedList(uR"("[^"]*")"_s);
    QStringList header;
    for (const QString& line : text.remove(quotedList).split(u'\n')) {
        const QStringList cells = line.trimmed().split(u',');
        if (cells.front() == "gpu"_L1) {
            header = cells;
        } else if (cells.size() == header.size()) {
            const auto cellOf = [&](QLatin1StringView name) {
                return cells.value(header.indexOf(name), u"N/A"_s);
            };
            report.gpus.push_back({cells.front(), u"AMD"_s, cellOf("gfx_activity"_L1), cellOf("used_vram"_L1),
                                   cellOf("total_vram"_L1)});
        }
    }
    report.gpuError =
        report.gpus.empty() ? (report.gpuError + u" amd-smi: "_s + text).simplified() : QString();
}

std::optional<double> readingOf(const QString& cell) {
    bool isNumber = false;
    const double value = cell.toDouble(&isNumber);
    return isNumber ? std::optional(value) : std::nullopt;
}

/// Judged by what is known of it. `sharers` is the number of slices of its card, or else 1.
QString lineOf(const HostReport::Gpu& gpu, qsizetype sharers) {
    const std::optional<double> load = readingOf(gpu.load);
    const std::optional<double> used = readingOf(gpu.memoryUsed);
    const std::optional<double> total = readingOf(gpu.memoryTotal);
    const bool knowsMemory = used && total;
    const bool isSlice = !gpu.slicedFrom.isEmpty();
    const QString memory = !knowsMemory ? Tr::tr("memory unknown")
                           : isSlice
                               ? Tr::tr("%1 of its card's %2 MiB used").arg(gpu.memoryUsed, gpu.memoryTotal)
                               : Tr::tr("%1 of %2 MiB used").arg(gpu.memoryUsed, gpu.memoryTotal);
    QString facts = u"%1: %2, %3, %4"_s.arg(
        gpu.index, gpu.name, load ? Tr::tr("%1 % busy").arg(gpu.load) : Tr::tr("load unknown"), memory);
    // A display or the driver itself takes a little memory.
    const bool isTaken = load >= 5 || (knowsMemory && *used * double(sharers) >= 0.05 * *total);
    if ((!load && !knowsMemory) || (isTaken && sharers > 1)) { // it may be any of the slices
        return facts;
    }
    return (isTaken ? Tr::tr("%1: in use") : Tr::tr("%1: free")).arg(facts);
}

HostReport reportOf(const QMultiHash<QString, QString>& facts) {
    HostReport report{.machineName = facts.value(u"name"_s),
                      .home = facts.value(u"home"_s),
                      .runsFolder = QDir::cleanPath(facts.value(u"runs"_s)),
                      .canWriteRuns = facts.contains(u"writable"_s),
                      .address = facts.value(u"address"_s),
                      .freePorts = facts.value(u"ports"_s).split(u'\n', Qt::SkipEmptyParts),
                      .missingTools = facts.values(u"lacks"_s),
                      .python = facts.value(u"python"_s),
                      .hasTpu = facts.contains(u"tpu"_s),
                      .facts = facts,
                      .workdir = QDir::cleanPath(facts.value(u"workdir"_s)),
                      .missing = facts.values(u"missing"_s)};
    if (const QString kibibytes = facts.value(u"free"_s); !kibibytes.isEmpty()) {
        report.freeBytes = kibibytes.toLongLong() * 1024;
    }
    if (facts.contains(u"gpus"_s)) {
        readGpus(facts.value(u"gpus"_s), report);
        readSlices(facts.value(u"slices"_s), facts.value(u"mig-modes"_s), report);
    }
    if (facts.contains(u"amd-gpus"_s)) {
        readAmdGpus(facts.value(u"amd-gpus"_s), report);
    }
    if (facts.contains(u"visible"_s)) {
        report.visibleGpus = facts.value(u"visible"_s);
    }
    return report;
}

Script probeScript(const QString& runsFolder, const HostQuestions& questions) {
    Script script;
    script.include(u"scripts/processes.sh"_s).include(u"host/probe.sh"_s);
    script.call({u"probe_machine"_s, runsFolder, QString::number(questions.portCount)});
    for (const auto& [isAsked, function] :
         {std::pair(questions.python, u"probe_python"_s), {questions.devices, u"probe_devices"_s}}) {
        if (isAsked) {
            script.call({function});
        }
    }
    for (const Backend* backend :
         questions.backend == nullptr ? backends() : std::vector{questions.backend}) {
        backend->addToProbe(script);
    }
    script.call(QStringList{u"probe_command"_s, questions.workdir, questions.program, questions.script} +
                (questions.searchPath ? QStringList{*questions.searchPath} : QStringList()));
    return script.call({u"say"_s, u"complete"_s, u"yes"_s});
}

} // namespace

std::vector<std::pair<QString, QString>> HostReport::summary() const {
    QStringList gpuLines;
    for (const Gpu& gpu : gpus) {
        gpuLines << lineOf(
            gpu, gpu.slicedFrom.isEmpty() ? 1 : std::ranges::count(gpus, gpu.slicedFrom, &Gpu::slicedFrom));
    }
    if (!gpuError.isEmpty()) {
        gpuLines << gpuError;
    } else if (gpus.empty()) {
        gpuLines << Tr::tr("None found: there is neither nvidia-smi nor amd-smi.");
    }
    if (hasTpu) {
        gpuLines << Tr::tr("It has a TPU.");
    }
    const QString free =
        freeBytes ? QLocale().formattedDataSize(*freeBytes, 1, QLocale::DataSizeSIFormat) : u"?"_s;
    std::vector<std::pair<QString, QString>> rows{
        {Tr::tr("Machine"), machineName},
        {Tr::tr("Python"),
         python.isEmpty() ? Tr::tr("Not found. Set-up lines can put it on the PATH.") : python},
        {Tr::tr("GPUs"), gpuLines.join(u'\n')}};
    for (const Backend* backend : backends()) {
        if (const QString text = backend->describeHost(*this); !text.isEmpty()) {
            rows.emplace_back(backend->title(), text);
        }
    }
    rows.emplace_back(Tr::tr("Disk"), canWriteRuns ? Tr::tr("%1 free for %2").arg(free, runsFolder)
                                                   : Tr::tr("You may not write to %1.").arg(runsFolder));
    return rows;
}

Result<HostReport> probeHost(const QString& host, const HostProfile& profile,
                             const HostQuestions& questions) {
    Script script = probeScript(
        host.isEmpty() && profile.runsFolder.isEmpty() ? home::runsFolder() : profile.runsFolder, questions);
    if (const QString setup = setupLines(profile); !setup.isEmpty()) {
        script = Script().call({u"bash"_s, u"-lc"_s, setup + script.text});
    }
    const Result<ScriptOutput> output = runOn(host, script);
    if (!output) {
        return failure(output.error());
    }
    QMultiHash<QString, QString> facts;
    const QByteArrayList pieces = output->out.split('\0');
    for (qsizetype i = 1; i < pieces.size(); i += 2) {
        const QString fact = decodeFileName(pieces[i]);
        facts.insert(fact.section(u'=', 0, 0), fact.section(u'=', 1));
    }
    if (!facts.contains(u"complete"_s)) {
        return failure(Tr::tr("The set-up lines for %1 ended with status %2. %3")
                           .arg(hostLabel(host), QString::number(output->status), output->errors.right(1000))
                           .trimmed());
    }
    if (facts.contains(u"unset"_s)) {
        return failure(
            Tr::tr("The runs folder starts with $%1, which is not set on %2. Export it in the set-up lines.")
                .arg(facts.value(u"unset"_s), hostLabel(host)));
    }
    HostReport report = reportOf(facts);
    report.host = host;
    report.profile = profile;
    if (!profile.address.isEmpty() || report.address.isEmpty() || report.address.contains(u':')) {
        report.address = profile.address.isEmpty() ? report.machineName : profile.address.trimmed();
    }
    return report;
}

QString setupLines(const HostProfile& profile) {
    if (profile.setup.trimmed().isEmpty()) {
        return {};
    }
    // Unlike `set -e`, the trap leaves alone what fails inside conda's or a module's own scripts. With eval,
    // a stray quote cannot reach the lines that follow.
    return uR"(sw_depth=${#BASH_SOURCE[@]}
trap 'sw_status=$?; [ "${#BASH_SOURCE[@]}" -gt "$sw_depth" ] || exit "$sw_status"' ERR
eval %1
trap - ERR
)"_s.arg(shellQuote(QString(profile.setup).remove(u'\r') + u"\n:"_s));
}

} // namespace stepwatch
