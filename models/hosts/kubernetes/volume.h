#pragma once

#include "models/base/result.h"
#include "models/text/json.h"

#include <QJsonArray>
#include <QJsonObject>

namespace stepwatch::kubernetes {

inline constexpr QStringView kScheme = u"k8s";
/// Where every pod of ours has the volume.
inline constexpr QStringView kMountPath = u"/claim";
inline constexpr QStringView kContainerName = u"main";

/// A volume claim in a cluster, which is the host of the locations `k8s://claim.namespace@context/claim/…`.
/// All goes through the user's own `kubectl`, and those calls block.
struct Volume {
    QString context;
    QString space;
    QString claim;

    static Result<Volume> parse(const QString& shellName);
    QString shellName() const;

    /// `kubectl`, with the context and the namespace.
    QStringList command() const;
    /// Its output. A failure is `Unreachable` unless the cluster has answered.
    Result<QByteArray> kubectl(const QStringList& arguments, const QByteArray& input = {}) const;
    /// The items that `kubectl get` lists.
    Result<QJsonArray> get(const QStringList& arguments) const;
    /// Returns its name.
    Result<QString> create(const Json& object) const;

    /// Every object that we make has these. `role` is `run` or `reader`.
    Json labels(const QString& role) const;
    /// The option that selects only such objects, with `more` labels if there are any.
    QString selector(const QString& role, const QString& more = {}) const;
    /// Only if it has those labels. Its pods follow in the background.
    Result<> deleteJob(const QString& role, const QString& name) const;
};

/// With the current context, and that context's namespace, in place of empty ones.
Result<Volume> completed(Volume volume);

bool isObjectName(const QString& name);
bool isNamespaceName(const QString& name);
/// Short enough for the value of a label.
QString digestOf(const QString& text);
/// For a word of a container's command, in which Kubernetes would expand `$(NAME)`.
QString verbatim(QString word);
/// A sentence, from what kubectl has printed on stderr.
QString causeIn(const QString& errors);

} // namespace stepwatch::kubernetes
