#include "models/launch/slurm/slurm_script.h"

#include "models/config/run/sweep.h"
#include "models/launch/slurm/slurm_target.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using Directive = SlurmDirective;

/// Slurm's usual limit.
constexpr int kMostTasksPerNode = 512;

/// sbatch has quoting rules of its own, and no shell reads these lines.
QString quotedForSbatch(const QString& value) {
    static const QRegularExpression plain(uR"(\A[A-Za-z0-9_@%+=:,./-]+\z)"_s);
    return value.contains(plain)
               ? value
               : u'"' + QString(value).replace(u'\\', uR"(\\)"_s).replace(u'"', uR"(\")"_s) + u'"';
}

/// `%` starts a pattern there, unless the path holds a backslash.
QString escapedForOutput(QString path) {
    return path.contains(u'\\') ? path.replace(u'\\', uR"(\\)"_s) : path.replace(u'%', u"%%"_s);
}

/// Of the last directive whose name matches, since that one counts.
std::optional<QString> valueOf(const std::vector<Directive>& directives, const QString& names) {
    const QRegularExpression pattern(QRegularExpression::anchoredPattern(names));
    std::optional<QString> value;
    for (const Directive& directive : directives) {
        if (directive.name.contains(pattern)) {
            value = directive.value.value_or(QString());
        }
    }
    return value;
}

bool countsTasks(const Target& target) {
    return valueOf(extraDirectives(target), u"-n|--n?tasks.*"_s).has_value();
}

/// From `2`, `a100:2` or `a100:2,t4:1`. A name alone counts as one.
int countIn(const QStringList& resources) {
    int count = 0;
    for (const QString& resource : resources) {
        bool isNumber = false;
        const int number = resource.section(u':', -1).toInt(&isNumber);
        count += isNumber ? number : 1;
    }
    return count;
}

QStringList gpuResources(const std::vector<Directive>& directives) {
    static const QRegularExpression gpu(uR"(\A(gres[:/])?gpu(:|\z))"_s);
    return valueOf(directives, u"--gres"_s).value_or(QString()).split(u',').filter(gpu);
}

bool asksForGpus(const std::vector<Directive>& directives) {
    return valueOf(directives, u"-G|--gpus.*"_s) || !gpuResources(directives).isEmpty();
}

/// As `2` or `a100:2`, for each node. Empty if the directives say all there is to say.
QString gpusToAskFor(const RunFile& file) {
    const Target target = file.target();
    if (gpusFromField(target)) {
        return target.text(node_fields::kGpus);
    }
    const std::vector<Directive> extras = extraDirectives(target);
    if (!asksForGpus(extras)) {
        return QString::number(mostGpusNeeded(file));
    }
    // Slurm may deal a total out as three and one, where the layout needs two and two.
    const std::optional<QString> total = valueOf(extras, u"-G|--gpus"_s);
    if (total && target.machineCount() > 1 && mostGpusNeeded(file) > 1 &&
        !valueOf(extras, u"--gpus-per-.*"_s) && gpuResources(extras).isEmpty()) {
        return total->left(total->lastIndexOf(u':') + 1) + QString::number(*gpusFromDirectives(target));
    }
    return {};
}

/// The last --gres replaces the others, so one for scratch space would take the GPUs away.
std::vector<Directive> extrasBeside(const QString& gpus, const Target& target) {
    std::vector<Directive> extras = extraDirectives(target);
    if (!gpus.isEmpty() && gpuResources(extras).isEmpty()) {
        for (Directive& extra : extras) {
            if (extra.name == "--gres"_L1 && extra.value) {
                extra.value = gpus + u',' + *extra.value;
            }
        }
    }
    return extras;
}

/// Without `B:`, Slurm sends the signal to every process of a step, and torchrun's agent dies of it.
Directive throughBatchShell(Directive directive) {
    static const QRegularExpression forSteps(uR"(\A(?:(R):)?(?=(?:(?:SIG)?USR[12]|10|12)(?:@|\z)))"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    if (directive.name == "--signal"_L1 && directive.value) {
        if (const QRegularExpressionMatch match = forSteps.match(*directive.value); match.hasMatch()) {
            directive.value = match.captured(1) + u"B:"_s + directive.value->sliced(match.capturedEnd());
        }
    }
    return directive;
}

std::vector<Directive> directivesFor(const RunFile& file, const QString& folder) {
    using namespace node_fields;
    using namespace slurm_fields;
    const Target target = file.target();
    const QString count = gpusToAskFor(file);
    const QString gpus = count.section(u':', -1).toInt() > 0 ? u"gpu:"_s + count : QString();
    std::vector<Directive> directives{
        {u"--job-name"_s, file.name()},
        {u"--output"_s, escapedForOutput(folder) + (isSweep(file) ? u"/%a/slurm.log"_s : u"/slurm.log"_s)},
        {u"--open-mode"_s, u"append"_s},
        {u"--array"_s, isSweep(file)
                           ? u"0-%1"_s.arg(sweepSize(file) - 1) + u'%' + QString::number(sweepLimit(file))
                           : QString()},
        {u"--partition"_s, target.text(kPartition)},
        {u"--nodes"_s, QString::number(target.machineCount())},
        {u"--ntasks-per-node"_s, countsTasks(target) ? QString() : u"1"_s},
        {u"--gres"_s, gpus},
        {u"--cpus-per-task"_s, target.text(kCpus)},
        {u"--mem"_s, target.text(kMemory)},
        {u"--time"_s, target.text(kTime)},
        {u"--account"_s, target.text(kAccount)}};
    std::erase_if(directives, [](const Directive& directive) { return directive.value->isEmpty(); });
    std::ranges::transform(extrasBeside(gpus, target), std::back_inserter(directives), throughBatchShell);
    return directives;
}

QStringList variablesAgainst(const std::vector<Directive>& directives, const Target& target) {
    QStringList names{u"ARRAY_INX"_s, u"ERROR"_s, u"WAIT"_s};
    if (gpusFromField(target) || asksForGpus(directives)) {
        names += u"GRES GPUS GPUS_PER_NODE GPUS_PER_SOCKET GPUS_PER_TASK"_s.split(u' ');
    }
    if (valueOf(directives, u"-c|--cpus-per-task"_s)) {
        names << u"CPUS_PER_GPU"_s;
    }
    if (valueOf(directives, u"--mem(-per-.*)?"_s)) {
        names += u"MEM_PER_NODE MEM_PER_CPU MEM_PER_GPU"_s.split(u' ');
    }
    for (QString& name : names) {
        name.prepend("SBATCH_"_L1);
    }
    return names;
}

} // namespace

std::optional<int> gpusFromDirectives(const Target& target) {
    const std::vector<Directive> extras = extraDirectives(target);
    if (const QStringList resources = gpuResources(extras); !resources.isEmpty()) {
        return countIn(resources);
    }
    if (const std::optional<QString> each = valueOf(extras, u"--gpus-per-node"_s)) {
        return countIn(each->split(u','));
    }
    if (const std::optional<QString> total = valueOf(extras, u"-G|--gpus"_s)) {
        return countIn(total->split(u',')) / target.machineCount();
    }
    const std::optional<QString> each = valueOf(extras, u"--gpus-per-task"_s);
    if (!each) {
        return std::nullopt;
    }
    const std::optional<QString> onNode = valueOf(extras, u"--n?tasks-per-node"_s);
    const int inAll = valueOf(extras, u"-n|--ntasks"_s).value_or(QString()).toInt();
    const int tasks = onNode ? onNode->toInt() : inAll / target.machineCount();
    return countIn(each->split(u',')) * std::clamp(tasks, 1, kMostTasksPerNode);
}

SlurmSubmission slurmSubmissionFor(const RunFile& file, const QString& folder) {
    const std::vector<Directive> directives = directivesFor(file, folder);
    SlurmSubmission submission{.folder = folder,
                               .script = u"#!/bin/sh\n"_s,
                               .outrankedVariables = variablesAgainst(directives, file.target())};
    for (const auto& [name, value] : directives) {
        const QString front = name.startsWith("--"_L1) ? name + u'=' : name;
        submission.options << (value ? front + *value : name);
        if (value && (value->contains(u'\n') || value->contains(u'\r'))) {
            submission.arguments << front + *value;
        } else {
            submission.script += u"#SBATCH "_s + (value ? front + quotedForSbatch(*value) : name) + u'\n';
        }
    }
    // Lightning and others take these for a sign that srun has started their processes, and then start none.
    if (!countsTasks(file.target())) {
        submission.script += u"unset SLURM_NTASKS SLURM_NPROCS SLURM_NTASKS_PER_NODE\n"_s;
    }
    if (isSweep(file)) {
        submission.script += u"cd -P \"$SLURM_ARRAY_TASK_ID\" || exit 126\n"_s;
    }
    submission.script += u"exec sh scripts/batch.sh\n"_s;
    return submission;
}

} // namespace stepwatch
