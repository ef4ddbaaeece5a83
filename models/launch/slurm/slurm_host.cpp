#include "models/launch/slurm/slurm_host.h"

#include "models/base/tr.h"
#include "models/config/run/sweep.h"
#include "models/launch/slurm/slurm_script.h"
#include "models/launch/slurm/slurm_target.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

bool hasSlurm(const HostReport& report) {
    return report.facts.contains(u"slurm"_s);
}

/// Slurm's tools list each step that failed, and end with the outcome.
QString errorOfSinfo(const HostReport& report) {
    return report.facts.value(u"slurm-error"_s).trimmed().section(u'\n', -1).simplified();
}

/// From `gpu:a100:4(S:0-1),gpu:t4:2`.
int gpusIn(const QString& resources) {
    static const QRegularExpression gpu(uR"((?:\A|,)gpu(?::[^:,(]+)*?:(\d+)(?=[,(]|\z))"_s);
    int count = 0;
    for (const QRegularExpressionMatch& match : gpu.globalMatch(resources)) {
        count += match.captured(1).toInt();
    }
    return count;
}

} // namespace

std::vector<SlurmPartition> slurmPartitions(const HostReport& report) {
    static const QRegularExpression row(uR"(^@([^|*]+)(\*?)\|([^|]*)\|([^|]*)\|(.*)$)"_s,
                                        QRegularExpression::MultilineOption);
    std::vector<SlurmPartition> partitions;
    for (const QRegularExpressionMatch& node : row.globalMatch(report.facts.value(u"slurm"_s))) {
        auto partition = std::ranges::find(partitions, node.captured(1), &SlurmPartition::name);
        if (partition == partitions.end()) {
            partition = partitions.insert(partition, {node.captured(1), !node.captured(2).isEmpty()});
        }
        ++partition->nodes;
        partition->idleNodes += node.captured(3) == "idle"_L1 ? 1 : 0;
        partition->timeLimit = node.captured(4);
        partition->mostGpus = std::max(partition->mostGpus, gpusIn(node.captured(5)));
    }
    return partitions;
}

QString describeSlurmHost(const HostReport& report) {
    if (!hasSlurm(report)) {
        return errorOfSinfo(report).isEmpty() ? Tr::tr("Not found") : errorOfSinfo(report);
    }
    QStringList lines;
    for (const SlurmPartition& partition : slurmPartitions(report)) {
        lines << Tr::tr("%1: %2 of %3 nodes idle, up to %n GPU(s) a node, time limit %4", nullptr,
                        partition.mostGpus)
                     .arg(partition.isDefault ? Tr::tr("%1 (default)").arg(partition.name) : partition.name,
                          QString::number(partition.idleNodes), QString::number(partition.nodes),
                          partition.timeLimit);
    }
    return lines.isEmpty() ? Tr::tr("It has no partitions.") : lines.join(u'\n');
}

Problems checkSlurmHost(const RunFile& file, const HostReport& report) {
    const JsonPath hostPath{target_fields::kTarget.key, target_fields::kHost.key};
    const QString error = errorOfSinfo(report);
    if (!hasSlurm(report)) {
        return {Problem::error(
            hostPath,
            error.isEmpty()
                ? Tr::tr("There is no Slurm on %1: sinfo was not found.").arg(hostLabel(report.host))
                : Tr::tr("Slurm does not answer on %1: %2").arg(hostLabel(report.host), error))};
    }
    // Whether a node has that many is for sbatch to say: a site may send the job to any partition or cluster.
    const int needed = mostGpusNeeded(file);
    if (const std::optional<int> given = gpusFromDirectives(file.target()); given && needed > *given) {
        return {Problem::error(
            {target_fields::kTarget.key, slurm_fields::kDirectives.key},
            Tr::tr("The layout needs %n GPU(s) on a node, and the directives give it %1.", nullptr, needed)
                .arg(*given))};
    }
    if (isSweep(file) && report.runsFolder.contains(u'\\')) {
        return {Problem::error(
            hostPath,
            Tr::tr("Slurm cannot write the logs of a sweep to a folder with a backslash in its path."))};
    }
    return {};
}

} // namespace stepwatch
