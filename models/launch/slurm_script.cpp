#include "models/launch/slurm_script.h"

#include "models/config/run/sweep.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using Directive = Target::Directive;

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

std::vector<Directive> directivesFor(const RunFile& file, const QString& folder) {
    using namespace target_fields;
    const Target target = file.target();
    const QString gpus = target.gpusPerNode() ? target.text(kGpus) : QString::number(mostGpusNeeded(file));
    std::vector<Directive> directives{
        {u"--job-name"_s, file.name()},
        {u"--output"_s, escapedForOutput(folder) + (isSweep(file) ? u"/%a/slurm.log"_s : u"/slurm.log"_s)},
        {u"--open-mode"_s, u"append"_s},
        {u"--array"_s, isSweep(file)
                           ? u"0-%1"_s.arg(sweepSize(file) - 1) + u'%' + QString::number(sweepLimit(file))
                           : QString()},
        {u"--partition"_s, target.text(kPartition)},
        {u"--nodes"_s, QString::number(target.machineCount())},
        {u"--ntasks-per-node"_s, u"1"_s},
        {u"--gres"_s, gpus.section(u':', -1).toInt() > 0 ? u"gpu:"_s + gpus : QString()},
        {u"--cpus-per-task"_s, target.text(kCpus)},
        {u"--mem"_s, target.text(kMemory)},
        {u"--time"_s, target.text(kTime)},
        {u"--account"_s, target.text(kAccount)}};
    std::erase_if(directives, [](const Directive& directive) { return directive.value->isEmpty(); });
    std::ranges::copy(target.extraDirectives(), std::back_inserter(directives));
    return directives;
}

} // namespace

SlurmSubmission slurmSubmissionFor(const RunFile& file, const QString& folder) {
    SlurmSubmission submission{folder, u"#!/bin/sh\n"_s};
    for (const auto& [name, value] : directivesFor(file, folder)) {
        const QString front = name.startsWith("--"_L1) ? name + u'=' : name;
        if (value && (value->contains(u'\n') || value->contains(u'\r'))) {
            submission.arguments << front + *value;
        } else {
            submission.script += u"#SBATCH "_s + (value ? front + quotedForSbatch(*value) : name) + u'\n';
        }
    }
    if (isSweep(file)) {
        submission.script += u"cd -P \"$SLURM_ARRAY_TASK_ID\" || exit 126\n"_s;
    }
    submission.script += u"exec sh scripts/batch.sh\n"_s;
    return submission;
}

} // namespace stepwatch
