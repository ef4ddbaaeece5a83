#include "models/config/machine/machine_fields.h"

#include "models/config/table.h"
#include "models/text/yaml_scalar.h"
#include "models/text/yaml_tree.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch::machine_fields {
namespace {

using Type = Field::Type;

/// What is typed is YAML if it can be, and otherwise text.
const CellSpelling kYamlCells{[](const Json& value) {
                                  return value.isNull() ? QString()
                                                        : yaml::formatInline(value, yaml::Context::Block);
                              },
                              [](const QString& text) {
                                  const Parsed<yaml::Tree> tree = yaml::Tree::parse(u"value: "_s + text);
                                  return tree ? tree->toJson()[u"value"_s] : Json(text);
                              }};

const Table kDatasetsTable =
    objectTable({{QT_TRANSLATE_NOOP("Field", "Dataset"), QT_TRANSLATE_NOOP("Field", "Add a dataset")},
                 {QT_TRANSLATE_NOOP("Field", "Folder")}});
const Table kModesTable =
    objectTable({{QT_TRANSLATE_NOOP("Field", "Dataset"), QT_TRANSLATE_NOOP("Field", "Add a dataset")},
                 {.label = QT_TRANSLATE_NOOP("Field", "Read from"), .choices = {u"global"_s, u"local"_s}}});
const Table kEnvironmentTable =
    objectTable({{QT_TRANSLATE_NOOP("Field", "Variable"), QT_TRANSLATE_NOOP("Field", "Add a variable")},
                 {.label = QT_TRANSLATE_NOOP("Field", "Value"), .share = 2}});
const Table kMigTable =
    objectTable({{QT_TRANSLATE_NOOP("Field", "Host"), QT_TRANSLATE_NOOP("Field", "Add a slice")},
                 {QT_TRANSLATE_NOOP("Field", "Device")},
                 {.label = QT_TRANSLATE_NOOP("Field", "MIG id"), .share = 2}});
const Table kVariablesTable =
    objectTable({{QT_TRANSLATE_NOOP("Field", "Name"), QT_TRANSLATE_NOOP("Field", "Add a value")},
                 {.label = QT_TRANSLATE_NOOP("Field", "Value"), .share = 2}},
                kYamlCells);

const Field kAccount{.key = u"account_name"_s,
                     .label = QT_TRANSLATE_NOOP("Field", "Account"),
                     .help = QT_TRANSLATE_NOOP("Field", "A label that says who started a run."),
                     .fallback = u"anonymous"_s};
const Field kLocalGroup{.key = u"local_dataset_path_group"_s,
                        .label = QT_TRANSLATE_NOOP("Field", "Its Unix group"),
                        .help = QT_TRANSLATE_NOOP("Field", "Only the older trainers read this.")};

} // namespace

const Field kOutputPath{.key = u"output_path"_s,
                        .type = Type::Folder,
                        .label = QT_TRANSLATE_NOOP("Field", "Output"),
                        .help =
                            QT_TRANSLATE_NOOP("Field", "For logs and checkpoints. It must exist already."),
                        .hint = QT_TRANSLATE_NOOP("Field", "Required")};
const Field kModelPath{.key = u"model_path"_s,
                       .type = Type::Folder,
                       .label = QT_TRANSLATE_NOOP("Field", "Pretrained models"),
                       .hint = QT_TRANSLATE_NOOP("Field", "None")};
const Field kDatasets{.key = u"global_dataset_paths"_s,
                      .type = Type::Object,
                      .label = QT_TRANSLATE_NOOP("Field", "Datasets"),
                      .help = QT_TRANSLATE_NOOP("Field", "A folder must exist only when a run uses it."),
                      .table = &kDatasetsTable};
const Field kLocalDatasets{
    .key = u"local_dataset_path"_s,
    .type = Type::Folder,
    .label = QT_TRANSLATE_NOOP("Field", "Fast local folder"),
    .help = QT_TRANSLATE_NOOP("Field",
                              "Datasets are copied here first. It is created, but its parent must exist."),
    .hint = QT_TRANSLATE_NOOP("Field", "None")};
const Field kSourceModes{
    .key = u"data_source_modes"_s,
    .type = Type::Object,
    .label = QT_TRANSLATE_NOOP("Field", "Exceptions"),
    .help = QT_TRANSLATE_NOOP(
        "Field", "With a local folder, every dataset is read from there unless it is global here."),
    .table = &kModesTable};
const Field kEnvironment{.key = u"env"_s,
                         .type = Type::Object,
                         .label = QT_TRANSLATE_NOOP("Field", "Variables"),
                         .help = QT_TRANSLATE_NOOP("Field", "Only the newer trainers set these."),
                         .table = &kEnvironmentTable};
const Field kWandbMode{.key = u"default_wandb_mode"_s,
                       .type = Type::Choice,
                       .label = QT_TRANSLATE_NOOP("Field", "Weights and Biases"),
                       .help = QT_TRANSLATE_NOOP("Field", "offline and online need a wandb_config.yaml."),
                       .fallback = u"disabled"_s,
                       .choices = {u"disabled"_s, u"offline"_s, u"online"_s}};
const Field kMasterPort{.key = u"master_port"_s,
                        .label = QT_TRANSLATE_NOOP("Field", "Master port"),
                        .help =
                            QT_TRANSLATE_NOOP("Field", "One port, or for the newer trainers a range to pick "
                                                       "from. MASTER_PORT and --master_port override it."),
                        .fallback = u"20000-60000"_s};
const Field kMig{.key = u"mig"_s,
                 .type = Type::Object,
                 .label = QT_TRANSLATE_NOOP("Field", "MIG slices"),
                 .help = QT_TRANSLATE_NOOP("Field", "What the numbers of --devices stand for on each host."),
                 .table = &kMigTable};
const Field kCudnnBenchmark{.key = u"default_cudnn_benchmark"_s,
                            .type = Type::Boolean,
                            .label = QT_TRANSLATE_NOOP("Field", "Let cuDNN pick its fastest algorithms"),
                            .fallback = u"true"_s};
const Field kCudnnDeterministic{.key = u"default_cudnn_deterministic"_s,
                                .type = Type::Boolean,
                                .label =
                                    QT_TRANSLATE_NOOP("Field", "Use only deterministic cuDNN algorithms"),
                                .fallback = u"false"_s};
const Field kCudaProfiling{
    .key = u"default_cuda_profiling"_s,
    .type = Type::Boolean,
    .label = QT_TRANSLATE_NOOP("Field", "Synchronise CUDA for exact timings, which is slow"),
    .fallback = u"false"_s};
const Field kSyncBatchNorm{
    .key = u"default_sync_batchnorm"_s,
    .type = Type::Boolean,
    .label = QT_TRANSLATE_NOOP("Field", "Share batch statistics between GPUs (SyncBatchNorm)"),
    .fallback = u"true"_s};
const Field kVariables{.key = u"vars"_s,
                       .type = Type::Object,
                       .label = QT_TRANSLATE_NOOP("Field", "Shared values"),
                       .help = QT_TRANSLATE_NOOP("Field", "Write ${vars.name} anywhere to use one."),
                       .table = &kVariablesTable};

const std::vector<FieldGroup>& groups() {
    static const std::vector<FieldGroup> list{
        {QT_TRANSLATE_NOOP("Field", "Paths"), {kOutputPath, kModelPath}},
        {QT_TRANSLATE_NOOP("Field", "Data"), {kDatasets, kLocalDatasets, kLocalGroup, kSourceModes}},
        {QT_TRANSLATE_NOOP("Field", "Tracking"), {kAccount, kWandbMode}},
        {QT_TRANSLATE_NOOP("Field", "GPUs"),
         {kCudnnBenchmark, kCudnnDeterministic, kCudaProfiling, kSyncBatchNorm, kMasterPort, kMig}},
        {QT_TRANSLATE_NOOP("Field", "Environment"), {kEnvironment, kVariables}},
    };
    return list;
}

const Fields& all() {
    static const Fields fields = fieldsOf(groups());
    return fields;
}

const Fields& neededByOldTrainers() {
    static const Fields fields{kDatasets,      kAccount,        kWandbMode,
                               kMasterPort,    kCudnnBenchmark, kCudnnDeterministic,
                               kCudaProfiling, kSyncBatchNorm};
    return fields;
}

QString formatPort(const Json& value) {
    return value.isArray() ? value.texts().join(u'-') : textCells().format(value);
}

Json parsePort(const QString& text) {
    static const QRegularExpression ports(uR"(\A\s*\[?\s*(\d{1,9})(?:\s*[-–,:]\s*(\d{1,9}))?\s*\]?\s*\z)"_s);
    const QRegularExpressionMatch match = ports.match(text);
    if (!match.hasMatch()) {
        return text;
    }
    Json range;
    for (const QString& number : match.capturedTexts().sliced(1)) {
        range.append(Json::integer(number.toInt()));
    }
    return range.items().size() == 1 ? range.items().front() : range;
}

} // namespace stepwatch::machine_fields
