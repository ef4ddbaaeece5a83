#include "models/config/machine/trainer_command.h"

#include "models/base/tr.h"
#include "models/config/field_check.h"
#include "models/config/machine/machine_fields.h"
#include "models/config/run_fields.h"

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using namespace machine_fields;

const QStringList kTrialFlags = u"--testrun --minmodelrun --mindatarun --mindurationrun"_s.split(u' ');

Problems checkUnknownFlags(const QStringList& flags) {
    static const QStringList known =
        kTrialFlags + QStringList{kStaticConfigFlag} +
        u"--hp --accelerator --devices --name --num_workers --master_port --wandb_mode --wandb_config "
        "--resume_stage_id --resume_checkpoint --datasets_were_preloaded --pin_memory --no_pin_memory "
        "--cudnn_benchmark --no_cudnn_benchmark --cuda_profiling --no_cuda_profiling --sync_batchnorm "
        "--local_batchnorm --no_sync_batchnorm"_s.split(u' ');
    Problems problems;
    for (const QString& flag : flags) {
        if (std::ranges::none_of(known, [&flag](const QString& name) { return name.startsWith(flag); })) {
            problems << Problem::warning({}, Tr::tr("The trainer silently ignores %1.").arg(flag) +
                                                 suggestion(flag, known));
        }
    }
    return problems;
}

Problems checkCommand(const QStringList& command, const Json& config) {
    const auto script =
        std::ranges::find_if(command, [](const QString& word) { return word.endsWith(".py"_L1); });
    QStringList flags;
    for (const QString& word :
         QStringList(script == command.end() ? command.begin() : script, command.end())) {
        if (word.startsWith("--"_L1)) {
            flags << word.section(u'=', 0, 0);
        }
    }
    Problems problems = script != command.end() && script->endsWith("main_train.py"_L1)
                            ? checkUnknownFlags(flags)
                            : Problems();
    if (!command.filter(u"torchrun"_s).isEmpty()) {
        problems << Problem::warning(
            {},
            Tr::tr("These trainers start one process for each device by themselves. Leave torchrun out."));
    }
    if (std::ranges::count_if(kTrialFlags, [&flags](const QString& flag) { return flags.contains(flag); }) >
        1) {
        problems << Problem::error(
            {}, Tr::tr("The trainer takes only one of %1.").arg(kTrialFlags.join(u", "_s)));
    }
    if (command.join(u'=').contains("--accelerator=cpu"_L1) && !flags.contains("--devices"_L1)) {
        problems << Problem::error({}, Tr::tr("On the CPU, the trainer needs --devices."));
    }
    if (flags.contains(kStaticConfigFlag)) {
        problems << Problem::warning({}, Tr::tr("The Machine page overrides %1.").arg(kStaticConfigFlag));
    }
    for (const auto& [flag, field] : {std::pair{"--no_cudnn_benchmark"_L1, &kCudnnBenchmark},
                                      {"--no_cuda_profiling"_L1, &kCudaProfiling},
                                      {"--local_batchnorm"_L1, &kSyncBatchNorm},
                                      {"--no_sync_batchnorm"_L1, &kSyncBatchNorm}}) {
        if (flags.contains(flag) && toFlag(config[field->key]).value_or(field->fallback == "true"_L1)) {
            problems << Problem::warning(
                {}, Tr::tr("%1 cannot override %2. Turn it off on the Machine page.").arg(flag, field->key));
        }
    }
    return problems;
}

} // namespace

Problems checkTrainerCommand(const Json& run, const Json& config) {
    Problems problems =
        under({run_fields::kCommand.key}, checkCommand(run[run_fields::kCommand.key].texts(), config));
    if (const JsonPath port{run_fields::kEnvironment.key, u"MASTER_PORT"_s};
        !run.at(port).isAbsent() && !config[kMasterPort.key].isAbsent()) {
        problems << Problem::warning(port, Tr::tr("MASTER_PORT overrides the port on the Machine page."))
                        .fixedByRemoval();
    }
    return problems;
}

} // namespace stepwatch
