#include "models/launch/kubernetes/pod_fields.h"

#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/config/table.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch::kubernetes {

const Field kContext{.key = u"context"_s,
                     .label = QT_TRANSLATE_NOOP("Field", "Context"),
                     .hint = QT_TRANSLATE_NOOP("Field", "kubectl's current one")};
const Field kNamespace{.key = u"namespace"_s,
                       .label = QT_TRANSLATE_NOOP("Field", "Namespace"),
                       .hint = QT_TRANSLATE_NOOP("Field", "That of the context")};
const Field kImage{.key = u"image"_s, .label = QT_TRANSLATE_NOOP("Field", "Image")};
const Field kClaim{
    .key = u"claim"_s,
    .label = QT_TRANSLATE_NOOP("Field", "Volume claim"),
    .help = QT_TRANSLATE_NOOP("Field", "It holds the run folders, and is mounted at /claim. With several "
                                       "nodes in the cluster, it has to be ReadWriteMany.")};
const Table kMountsTable = objectTable(
    {{QT_TRANSLATE_NOOP("Field", "Folder in the pod"), QT_TRANSLATE_NOOP("Field", "Add one, such as /data")},
     {.label = QT_TRANSLATE_NOOP("Field", "Source"), .share = 2}});
const Field kMounts{
    .key = u"mounts"_s,
    .type = Field::Type::Object,
    .label = QT_TRANSLATE_NOOP("Field", "Further mounts"),
    .help = QT_TRANSLATE_NOOP("Field", "A source is claim:NAME, secret:NAME, configmap:NAME, host:/path "
                                       "or nfs:SERVER:/path. Add :ro for reading only."),
    .table = &kMountsTable};
const Field kSecrets{.key = u"secrets"_s,
                     .type = Field::Type::Words,
                     .label = QT_TRANSLATE_NOOP("Field", "Secrets"),
                     .help = QT_TRANSLATE_NOOP("Field",
                                               "Their names, with spaces between them. The job gets their "
                                               "keys as variables, and Stepwatch never reads them.")};
const Field kPullSecrets{.key = u"pull_secrets"_s,
                         .type = Field::Type::Words,
                         .label = QT_TRANSLATE_NOOP("Field", "Pull secrets")};
const Field kServiceAccount{.key = u"service_account"_s,
                            .label = QT_TRANSLATE_NOOP("Field", "Service account"),
                            .hint = QT_TRANSLATE_NOOP("Field", "The namespace's default")};
const Field kUser{.key = u"user"_s,
                  .label = QT_TRANSLATE_NOOP("Field", "User"),
                  .hint = QT_TRANSLATE_NOOP("Field", "The image's; or 1000, or 1000:100 with a group"),
                  .takesNumber = true};
const Table kSelectorTable =
    objectTable({{QT_TRANSLATE_NOOP("Field", "Label"),
                  QT_TRANSLATE_NOOP("Field", "Add one, such as nvidia.com/gpu.product")},
                 {QT_TRANSLATE_NOOP("Field", "Value")}});
const Field kNodeSelector{.key = u"node_selector"_s,
                          .type = Field::Type::Object,
                          .label = QT_TRANSLATE_NOOP("Field", "Node selector"),
                          .table = &kSelectorTable};
const Field kTolerations{.key = u"tolerations"_s,
                         .type = Field::Type::Words,
                         .label = QT_TRANSLATE_NOOP("Field", "Tolerations"),
                         .help = QT_TRANSLATE_NOOP("Field",
                                                   "Taints as kubectl writes them, such as "
                                                   "nvidia.com/gpu:NoSchedule, with spaces between them.")};
const Table kLabelsTable =
    objectTable({{QT_TRANSLATE_NOOP("Field", "Label"),
                  QT_TRANSLATE_NOOP("Field", "Add one, such as kueue.x-k8s.io/queue-name")},
                 {QT_TRANSLATE_NOOP("Field", "Value")}});
const Field kLabels{.key = u"labels"_s,
                    .type = Field::Type::Object,
                    .label = QT_TRANSLATE_NOOP("Field", "Labels"),
                    .table = &kLabelsTable};
const Field kReaderImage{
    .key = u"reader_image"_s,
    .label = QT_TRANSLATE_NOOP("Field", "Reader's image"),
    .help = QT_TRANSLATE_NOOP("Field",
                              "For the small pod through which Stepwatch reaches the volume. A small image "
                              "starts sooner, but then the command is not checked before the launch."),
    .hint = QT_TRANSLATE_NOOP("Field", "The job's own")};

namespace {

const QString kLabelName = uR"([A-Za-z0-9](?:[\w.-]{0,61}[A-Za-z0-9])?)"_s;
const QString kLabelKey = uR"((?:[a-z0-9][a-z0-9.-]*/)?)"_s + kLabelName;

QRegularExpression whole(const QString& pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern));
}

Problems checkName(const JsonPath& path, const QString& name, bool isValid) {
    return isValid ? Problems()
                   : Problems{
                         Problem::error(path, Tr::tr("“%1” is not a name that Kubernetes takes.").arg(name))};
}

Problems checkNames(const Target& target) {
    Problems problems;
    for (const Field& field : {kNamespace, kClaim, kServiceAccount}) {
        const QString name = target.text(field);
        problems += checkName({field.key}, name,
                              name.isEmpty() ||
                                  (field.key == kNamespace.key ? isNamespaceName(name) : isObjectName(name)));
    }
    for (const Field& field : {kSecrets, kPullSecrets}) {
        for (int index = 0; const QString& name : target.json()[field.key].texts()) {
            problems += checkName({field.key, QString::number(index++)}, name, isObjectName(name));
        }
    }
    return problems;
}

Problems checkLabels(const Target& target, const Field& field) {
    static const QRegularExpression key = whole(kLabelKey);
    static const QRegularExpression value = whole(u"(?:%1)?"_s.arg(kLabelName));
    static const QRegularExpression taken(uR"(\A(stepwatch/|app\.kubernetes\.io/managed-by\z|job-name\z))"_s);
    const Json& labels = target.json()[field.key];
    Problems problems;
    for (const QString& name : labels.keys()) {
        const Json& own = labels[name];
        problems += checkName({field.key, name}, name, name.contains(key));
        problems +=
            checkName({field.key, name}, own.text(), own.text().contains(value) && own.items().empty());
        if (name.contains(taken)) {
            problems << Problem::error(
                {field.key, name},
                Tr::tr("%1 cannot be added, since Stepwatch decides that itself.").arg(name));
        }
    }
    return problems;
}

/// Anywhere else, the copy would go into the reader's own container.
Problems checkCopyTo(const Target& target) {
    const QString folder = QDir::cleanPath(target.text(target_fields::kCopyTo));
    const Json& mounts = target.json()[kMounts.key];
    const auto holdsIt = [&](const QString& top) {
        const Mount mount = Mount::parse(mounts[top].text()).value_or(Mount());
        return paths::isWithin(folder, top) &&
               (mount.kind == "persistentVolumeClaim"_L1 || mount.kind == "nfs"_L1);
    };
    if (!target.copiesWorkdir() || folder.isEmpty() || paths::isWithin(folder, kMountPath.toString()) ||
        std::ranges::any_of(mounts.keys(), holdsIt)) {
        return {};
    }
    return {Problem::error(
        {target_fields::kCopyTo.key},
        Tr::tr("Choose a folder in %1, or in another volume that all pods share.").arg(kMountPath))};
}

Problems checkMounts(const Json& mounts) {
    Problems problems;
    for (const QString& folder : mounts.keys()) {
        const JsonPath path{kMounts.key, folder};
        if (!folder.startsWith(u'/') || folder.contains(u':') ||
            paths::isWithin(folder, kMountPath.toString())) {
            problems << Problem::error(path, Tr::tr("Write an absolute path outside %1.").arg(kMountPath));
        } else if (!Mount::parse(mounts[folder].text())) {
            problems << Problem::error(path, kMounts.helpText());
        }
    }
    return problems;
}

} // namespace

Volume volumeOf(const Target& target) {
    return {target.text(kContext), target.text(kNamespace), target.text(kClaim)};
}

std::optional<Mount> Mount::parse(const QString& text) {
    static const QRegularExpression form = whole(
        uR"((?|(claim|secret|configmap):([^/:]+)(?:/(.*?))?|(host):()(/.*?)|(nfs):([^/]+):(/.*?))(:ro)?)"_s);
    const QRegularExpressionMatch match = form.match(text.trimmed());
    const QString kind = match.captured(1);
    const QString name = match.captured(2);
    const QString path = match.captured(3);
    const bool isReadOnly = match.hasCaptured(4);
    if (kind == "host"_L1) {
        return Mount{u"hostPath"_s, Json::object({{u"path"_s, path}}), {}, isReadOnly};
    }
    if (kind == "nfs"_L1) {
        return Mount{kind, Json::object({{u"server"_s, name}, {u"path"_s, path}}), {}, isReadOnly};
    }
    if (!isObjectName(name)) {
        return std::nullopt;
    }
    const auto [member, key] = kind == "claim"_L1    ? std::pair(u"persistentVolumeClaim"_s, u"claimName"_s)
                               : kind == "secret"_L1 ? std::pair(kind, u"secretName"_s)
                                                     : std::pair(u"configMap"_s, u"name"_s);
    return Mount{member, Json::object({{key, name}}), path, isReadOnly};
}

Json tolerationOf(const QString& text) {
    static const QRegularExpression form =
        whole(u"(%1)(?:=(%2))?(?::(NoSchedule|PreferNoSchedule|NoExecute))?"_s.arg(kLabelKey, kLabelName));
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch()) {
        return {};
    }
    Json toleration = Json::object(
        {{u"key"_s, match.captured(1)}, {u"operator"_s, match.hasCaptured(2) ? u"Equal"_s : u"Exists"_s}});
    toleration.set(u"value"_s, match.hasCaptured(2) ? Json(match.captured(2)) : Json());
    toleration.set(u"effect"_s, match.hasCaptured(3) ? Json(match.captured(3)) : Json());
    return toleration;
}

Problems checkPodTarget(const Target& target) {
    using namespace node_fields;
    const Json& json = target.json();
    Problems problems;
    for (const auto& [field, advice] :
         {std::pair(kImage, Tr::tr("Name the image to run in.")),
          {kClaim, Tr::tr("Name the volume claim that is to hold the run folders.")}}) {
        if (target.text(field).isEmpty()) {
            problems << Problem::error({field.key}, advice);
        }
    }
    for (int index = 0; const QString& text : json[kTolerations.key].texts()) {
        const JsonPath path{kTolerations.key, QString::number(index++)};
        if (tolerationOf(text).isAbsent()) {
            problems << Problem::error(
                path, Tr::tr("“%1” is not a taint such as dedicated=gpu:NoSchedule.").arg(text));
        }
    }
    return problems + checkNames(target) + checkCount(json, kNodes, 1, kMostNodes) +
           checkPattern(target, kGpus, uR"((?:%1:)?\d{1,4})"_s.arg(uR"([a-z0-9.-]+/)"_s + kLabelName),
                        Tr::tr("Write a number, or a resource and a number such as amd.com/gpu:2.")) +
           checkPattern(target, kCpus, uR"(\d{1,5}(?:\.\d{1,3})?)"_s,
                        Tr::tr("Write a number such as 8 or 0.5.")) +
           // Kubernetes would take a bare number for bytes, and `m` for thousandths of one.
           checkPattern(target, kMemory, uR"(\d+(?:\.\d+)?(?:[MGT]i?|Ki))"_s,
                        Tr::tr("Write a size such as 500M or 64G.")) +
           checkPattern(target, kUser, uR"([1-9]\d{0,8}(?::\d{1,9})?)"_s,
                        Tr::tr("Write the number of a user other than root.")) +
           checkCopyTo(target) + checkMounts(json[kMounts.key]) + checkLabels(target, kLabels) +
           checkLabels(target, kNodeSelector);
}

} // namespace stepwatch::kubernetes
