#include "models/config/machine/machine_kind.h"

#include "models/base/tr.h"
#include "models/config/machine/machine_check.h"
#include "models/config/machine/machine_fields.h"
#include "models/config/machine/trainer_command.h"
#include "models/text/yaml_edit.h"
#include "models/text/yaml_tree.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using namespace machine_fields;

const ConfigSyntax& syntax(const QString& /*text*/) {
    static const ConfigSyntax yamlSyntax{
        ConfigSyntax::Language::Yaml,
        [](const QString& text) { return yaml::Tree::parse(text).map(&yaml::Tree::toJson); }, yaml::edit};
    return yamlSyntax;
}

bool recognizes(const QString& fileName, const QString& text, const Json& json) {
    static const QRegularExpression tellingKey(
        u"^(output_path|global_dataset_paths|default_wandb_mode|default_cudnn_\\w+):"_s,
        QRegularExpression::MultilineOption);
    return fileName.contains("static_config"_L1) || text.contains(tellingKey) ||
           !json[kDatasets.key].isAbsent();
}

/// Every setting with its default filled in, and `${…}` as written.
Json effect(const Json& config, const CheckOptions& /*options*/) {
    Json settings = Json::object();
    for (const Field& field : all()) {
        if (const Json& value = config[field.key]; !value.isAbsent() && !value.isNull()) {
            settings.set(field.key, value);
        } else if (field.type == Field::Type::Boolean) {
            settings.set(field.key, Json::boolean(field.fallback == "true"_L1));
        } else if (!field.fallback.isEmpty()) {
            settings.set(field.key,
                         field.key == kMasterPort.key ? parsePort(field.fallback) : Json(field.fallback));
        }
    }
    return Json::object({{u"settings"_s, settings}});
}

QStringList describe(const Json& config, const CheckOptions& options) {
    const Json settings = effect(config, options)[u"settings"_s];
    const auto textOf = [&settings](const Field& field) { return settings[field.key].text(); };
    const auto datasets = static_cast<int>(settings[kDatasets.key].keys().size());
    QStringList lines;
    if (!textOf(kOutputPath).isEmpty()) {
        lines << Tr::tr("Writes each run to %1/<stage>/<id>.").arg(textOf(kOutputPath));
    }
    if (datasets > 0) {
        lines << (textOf(kLocalDatasets).isEmpty()
                      ? Tr::tr("Reads %n dataset(s) in place.", nullptr, datasets)
                      : Tr::tr("Copies what it uses of %n dataset(s) to %1.", nullptr, datasets)
                            .arg(textOf(kLocalDatasets)));
    }
    lines << Tr::tr("Weights and Biases: %1.").arg(textOf(kWandbMode));
    lines << (settings[kMasterPort.key].isArray()
                  ? Tr::tr("Picks its master port from %1.")
                  : Tr::tr("Uses master port %1, so only one distributed run can go on at a time."))
                 .arg(formatPort(settings[kMasterPort.key]));
    QStringList missing;
    for (const Field& field : neededByOldTrainers()) {
        if (config[field.key].isAbsent() || config[field.key].isNull()) {
            missing << field.key;
        }
    }
    if (!missing.isEmpty()) {
        lines << Tr::tr("The older trainers (MIM-Refiner, UPT) have no defaults, and would also need %1.")
                     .arg(missing.join(u", "_s));
    }
    return lines;
}

std::vector<Preset> presets() {
    const auto switches = [](bool isFast, bool isTimed) {
        return std::vector<std::pair<JsonPath, Json>>{{{kCudnnBenchmark.key}, Json::boolean(isFast)},
                                                      {{kCudnnDeterministic.key}, Json::boolean(!isFast)},
                                                      {{kCudaProfiling.key}, Json::boolean(isTimed)}};
    };
    return {{Tr::tr("Fastest"), Tr::tr("cuDNN picks its algorithms, and nothing waits for the GPU."),
             switches(true, false)},
            {Tr::tr("Reproducible"), Tr::tr("Only deterministic cuDNN algorithms."), switches(false, false)},
            {Tr::tr("Find the slow part"),
             Tr::tr("Exact timings of each part of a step, at some cost in speed."), switches(true, true)}};
}

const ConfigKindRegistration kMachineRegistration(80, machineKind);

} // namespace

const ConfigKind& machineKind() {
    static const ConfigKind kind{
        .name = u"machine"_s,
        .title = QT_TRANSLATE_NOOP("Stepwatch", "Machine config"),
        .reader = QT_TRANSLATE_NOOP(
            "Stepwatch", "Read as static_config.yaml by the trainers of vision-lstm, MIM-Refiner and UPT."),
        .isAttachable = true,
        .fileName = u"static_config.yaml"_s,
        .blankText = {},
        .encodings = ConfigKind::Encodings::MarkedUtf8,
        .recognizes = recognizes,
        .syntaxFor = syntax,
        .check = [](const Json& config, const CheckOptions&) { return checkMachine(config); },
        .checkText = checkMachineText,
        .checkInRun = [](const Json& run) { return checkTrainerCommand(run, run[machineKind().name]); },
        .checkDisk = checkMachineOnDisk,
        .effect = effect,
        .describe = describe,
        .presets = presets};
    return kind;
}

} // namespace stepwatch
