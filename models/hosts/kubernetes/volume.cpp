#include "models/hosts/kubernetes/volume.h"

#include "models/base/location.h"
#include "models/base/tr.h"
#include "models/hosts/shell_route.h"
#include "models/platform/command.h"
#include "models/text/json_text.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrl>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace stepwatch::kubernetes {
namespace {

/// A login plugin may ask the user in a browser.
constexpr auto kKubectlPatience = 120s;

Result<QByteArray> runKubectl(const QStringList& command, const QByteArray& input = {}) {
    static const QRegularExpression answered(
        uR"(Error from server \((?!Timeout|ServiceUnavailable|TooManyRequests|InternalError)|is invalid|is forbidden|does not exist|was not found|is not set)"_s);
    if (!isInstalled(command.first())) {
        return failure(Tr::tr("The program %1 was not found on the PATH.").arg(command.first()));
    }
    return runCommand(command, kKubectlPatience, input)
        .and_then([](const CommandOutput& output) -> Result<QByteArray> {
            if (output.status != 0) {
                return failure(causeIn(output.errors), output.errors.contains(answered)
                                                           ? Error::Code::Other
                                                           : Error::Code::Unreachable);
            }
            return output.out;
        });
}

Result<QString> askConfig(const QStringList& arguments) {
    return runKubectl(QStringList{u"kubectl"_s, u"config"_s} + arguments).map([](const QByteArray& text) {
        return QString::fromUtf8(text).trimmed();
    });
}

} // namespace

Result<Volume> Volume::parse(const QString& shellName) {
    const Location place = Location::onHost(shellName, {});
    const QString front = place.host().section(u'@', 0, 0);
    Volume volume{QUrl::fromPercentEncoding(place.host().section(u'@', 1).toUtf8()), front.section(u'.', -1),
                  front.section(u'.', 0, -2)};
    if (place.scheme() != kScheme || volume.context.isEmpty() || !isNamespaceName(volume.space) ||
        !isObjectName(volume.claim)) {
        return failure(
            Tr::tr("“%1” is not a volume in a cluster. Write k8s://claim.namespace@context.").arg(shellName));
    }
    return volume;
}

QString Volume::shellName() const {
    return u"%1://%2.%3@%4"_s.arg(kScheme, claim, space,
                                  QString::fromLatin1(QUrl::toPercentEncoding(context, ":@")));
}

QStringList Volume::command() const {
    return {u"kubectl"_s, u"--context="_s + context, u"--namespace="_s + space};
}

Result<QByteArray> Volume::kubectl(const QStringList& arguments, const QByteArray& input) const {
    return runKubectl(command() << u"--request-timeout=20s"_s << arguments, input);
}

Result<QJsonArray> Volume::get(const QStringList& arguments) const {
    return kubectl(QStringList{u"get"_s, u"--output=json"_s} + arguments)
        .and_then([](const QByteArray& text) -> Result<QJsonArray> {
            const QJsonValue items = QJsonDocument::fromJson(text)["items"_L1];
            if (!items.isArray()) {
                return failure(Tr::tr("No answer came."), Error::Code::Unreachable);
            }
            return items.toArray();
        });
}

Result<QString> Volume::create(const Json& object) const {
    return kubectl({u"create"_s, u"--output=jsonpath={.metadata.name}"_s, u"--filename=-"_s},
                   formatJson(object).toUtf8())
        .map([](const QByteArray& name) { return QString::fromUtf8(name); });
}

Json Volume::labels(const QString& role) const {
    return Json::object({{u"app.kubernetes.io/managed-by"_s, u"stepwatch"_s},
                         {u"stepwatch/role"_s, role},
                         {u"stepwatch/claim"_s, digestOf(claim)}});
}

QString Volume::selector(const QString& role, const QString& more) const {
    const Json own = labels(role);
    QStringList pairs = more.isEmpty() ? QStringList() : QStringList{more};
    for (const QString& key : own.keys()) {
        pairs << key + u'=' + own[key].text();
    }
    return u"--selector="_s + pairs.join(u',');
}

Result<> Volume::deleteJob(const QString& role, const QString& name) const {
    if (!isObjectName(name)) {
        return failure(Tr::tr("“%1” is not a name that Kubernetes takes.").arg(name));
    }
    return kubectl({u"delete"_s, u"jobs"_s, selector(role), u"--field-selector=metadata.name="_s + name,
                    u"--wait=false"_s})
        .map([](const QByteArray&) {});
}

Result<Volume> completed(Volume volume) {
    return (volume.context.isEmpty() ? askConfig({u"current-context"_s}) : volume.context)
        .and_then([&volume](const QString& context) {
            volume.context = context;
            return volume.space.isEmpty()
                       ? askConfig({u"view"_s, u"--minify"_s, u"--context="_s + context,
                                    u"--output=jsonpath={.contexts[0].context.namespace}"_s})
                       : volume.space;
        })
        .map([&volume](const QString& space) {
            volume.space = space.isEmpty() ? u"default"_s : space;
            return volume;
        });
}

bool isObjectName(const QString& name) {
    static const QRegularExpression pattern(uR"(\A[a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?\z)"_s);
    return name.contains(pattern);
}

bool isNamespaceName(const QString& name) {
    return isObjectName(name) && !name.contains(u'.') && name.size() < 64;
}

QString digestOf(const QString& text) {
    return QString::fromLatin1(
        QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().first(16));
}

QString verbatim(QString word) {
    return word.replace(u'$', u"$$"_s);
}

QString causeIn(const QString& errors) {
    static const QRegularExpression noise(
        uR"(^([EWI]\d{4} |Warning: |command terminated with).*$|^error: )"_s,
        QRegularExpression::MultilineOption);
    constexpr qsizetype kLongest = 600;
    const QString text = QString(errors).remove(noise).simplified().left(kLongest);
    return text.isEmpty() ? Tr::tr("The connection was closed.") : sentenceOf(text);
}

} // namespace stepwatch::kubernetes
