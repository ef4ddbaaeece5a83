#include "models/config/hook/sibling_kinds.h"

#include "models/base/tr.h"
#include "models/config/field_check.h"
#include "models/config/hook/smdebug_variables.h"
#include "models/config/run_fields.h"
#include "models/text/json_edit.h"

using namespace Qt::StringLiterals;

namespace stepwatch {

namespace sibling_fields {

const Field kTensorBoardPath{
    .key = u"LocalPath"_s,
    .type = Field::Type::Folder,
    .label = QT_TRANSLATE_NOOP("Field", "TensorBoard folder"),
    .help = QT_TRANSLATE_NOOP(
        "Field",
        "Counts only when TRAINING_JOB_NAME is set, and then replaces the hook's own export settings."),
    .hint = QT_TRANSLATE_NOOP("Field", "None")};
const Field kCheckpointPath{
    .key = u"LocalPath"_s,
    .type = Field::Type::Folder,
    .label = QT_TRANSLATE_NOOP("Field", "Checkpoint folder"),
    .help = QT_TRANSLATE_NOOP("Field", "smdebug notes its step there whenever a checkpoint appears, and a "
                                       "later run continues the numbering."),
    .hint = QT_TRANSLATE_NOOP("Field", "None")};
const Field kCurrentHost{
    .key = u"current_host"_s,
    .label = QT_TRANSLATE_NOOP("Field", "This host"),
    .help = QT_TRANSLATE_NOOP("Field", "Names the host in the profiler's file names. smdebug reads this file "
                                       "only as /opt/ml/input/config/resourceconfig.json."),
    .hint = QT_TRANSLATE_NOOP("Field", "For example: algo-1")};

} // namespace sibling_fields

namespace {

using namespace sibling_fields;

/// A file with one key that matters. `alsoUsual` are keys that SageMaker writes for other readers.
ConfigKind kindWith(const Field& field, const QString& name, const char* title, const QString& fileName,
                    const QStringList& alsoUsual = {}) {
    const auto check = [&field, alsoUsual](const Json& config, const CheckOptions&) -> Problems {
        if (!config.isObject()) {
            return {Problem::error({}, Tr::tr("This file must be a JSON object in { }."))};
        }
        Problems problems = checkObject({field}, config);
        problems.removeIf([&](const Problem& problem) { return alsoUsual.contains(problem.path.first()); });
        problems += under({field.key}, checkUnexpandedHome(config[field.key]));
        if (config[field.key].isAbsent() || config[field.key].isNull()) {
            problems << Problem::warning({field.key},
                                         Tr::tr("Without %1, this file has no effect.")
                                             .arg(u"%1 (%2)"_s.arg(field.labelText(), field.key)));
        }
        return problems;
    };
    return {.name = name,
            .title = title,
            .fileName = fileName,
            .recognizes =
                [&field, name](const QString& given, const QString&, const Json& json) {
                    // A hook config may hold a LocalPath and nothing else, too.
                    return field.key == kCurrentHost.key ? !json[field.key].isAbsent()
                                                         : json.keys() == QStringList{field.key} &&
                                                               given.contains(name, Qt::CaseInsensitive);
                },
            .check = check,
            .checkText = checkRepeatedKeys,
            .describe =
                [&field](const Json& config, const CheckOptions&) {
                    const QString& value = config[field.key].text();
                    return value.isEmpty() ? QStringList()
                                           : QStringList{u"%1: %2"_s.arg(field.labelText(), value)};
                }};
}

Problems checkTensorBoardInRun(const Json& run) {
    const JsonPath jobName{run_fields::kEnvironment.key, smdebug_variables::kJobName.key};
    if (!run.at(jobName).isAbsent() || qEnvironmentVariableIsSet(qPrintable(jobName.last()))) {
        return {};
    }
    return {Problem::warning({tensorBoardKind().name, kTensorBoardPath.key},
                             Tr::tr("smdebug ignores this folder unless %1 is set.").arg(jobName.last()))
                .fixedAt(jobName, Tr::tr("Set it"), nameOfRun(run))};
}

const ConfigKindRegistration kTensorBoardRegistration(20, tensorBoardKind);
const ConfigKindRegistration kCheckpointRegistration(30, checkpointKind);
const ConfigKindRegistration kResourceRegistration(40, resourceKind);

} // namespace

const ConfigKind& tensorBoardKind() {
    static const ConfigKind kind = [] {
        ConfigKind made = kindWith(kTensorBoardPath, u"tensorboard"_s,
                                   QT_TRANSLATE_NOOP("Stepwatch", "TensorBoard output config"),
                                   u"tensorboardoutputconfig.json"_s);
        made.isAttachable = true;
        made.checkInRun = checkTensorBoardInRun;
        return made;
    }();
    return kind;
}

const ConfigKind& checkpointKind() {
    static const ConfigKind kind = [] {
        ConfigKind made =
            kindWith(kCheckpointPath, u"checkpoint"_s, QT_TRANSLATE_NOOP("Stepwatch", "Checkpoint config"),
                     u"checkpointconfig.json"_s);
        made.isAttachable = true;
        return made;
    }();
    return kind;
}

const ConfigKind& resourceKind() {
    static const ConfigKind kind = kindWith(
        kCurrentHost, u"resource"_s, QT_TRANSLATE_NOOP("Stepwatch", "Resource config"),
        u"resourceconfig.json"_s,
        u"hosts network_interface_name current_instance_type current_group_name instance_groups"_s.split(
            u' '));
    return kind;
}

} // namespace stepwatch
