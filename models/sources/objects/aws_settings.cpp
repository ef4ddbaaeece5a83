#include "models/sources/objects/aws_settings.h"

#include "models/base/tr.h"
#include "models/sources/home_path.h"
#include "models/text/config_file.h"

#include <QFileInfo>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch::objects {
namespace {

/// By key. One that is nested under `s3 =` goes by `s3.key`.
using Section = QHash<QString, QString>;
using Sections = QHash<QString, Section>;

/// QSettings would split values at commas, take backslashes for escapes, and flatten the nested keys.
Sections parseSections(const QString& text) {
    static const QRegularExpression heading(uR"(\A\[\s*(.*?)\s*\])"_s);
    static const QRegularExpression setting(uR"(\A(\s*)([\w.-]+)\s*[=:]\s*(.*?)\s*\z)"_s);
    Sections sections;
    QString name;
    QString outer;
    qsizetype outerIndent = 0;
    for (const QString& line : text.split(u'\n')) {
        if (const QRegularExpressionMatch title = heading.match(line.trimmed()); title.hasMatch()) {
            name = title.captured(1).remove(u'"').simplified();
            sections[name].reserve(1);
            outer.clear();
        } else if (const QRegularExpressionMatch match = setting.match(line); match.hasMatch()) {
            const QString key = match.captured(2).toLower();
            if (!outer.isEmpty() && match.capturedLength(1) > outerIndent) {
                sections[name].insert(outer + u'.' + key, match.captured(3));
            } else {
                sections[name].insert(key, match.captured(3));
                outer = match.capturedLength(3) == 0 ? key : QString();
                outerIndent = match.capturedLength(1);
            }
        }
    }
    return sections;
}

Result<Sections> readSections(const char* variable, const QString& usualPath) {
    const QString path = withHomeAs(qEnvironmentVariable(variable, usualPath), QDir::homePath());
    if (!QFileInfo(path).isFile()) {
        return Sections();
    }
    return ConfigFile::read(path).map([](const ConfigFile& file) { return parseSections(file.text()); });
}

QString firstVariableOf(std::initializer_list<const char*> names, const QString& fallback = {}) {
    for (const char* name : names) {
        if (const QString value = qEnvironmentVariable(name).trimmed(); !value.isEmpty()) {
            return value;
        }
    }
    return fallback;
}

Result<QUrl> endpointOf(const QString& service, const Section& profile, const Section& services) {
    if (service.isEmpty() || firstVariableOf({"AWS_IGNORE_CONFIGURED_ENDPOINT_URLS"},
                                             profile[u"ignore_configured_endpoint_urls"_s])
                                     .toLower() == "true"_L1) {
        return QUrl();
    }
    QStringList variables{u"AWS_ENDPOINT_URL_"_s + service.toUpper(), u"AWS_ENDPOINT_URL"_s};
    if (service == "s3"_L1) {
        variables << u"S3_ENDPOINT"_s; // TensorBoard's and tensorboardX's
    }
    for (const QString& name : variables) {
        if (const QString text = firstVariableOf({qPrintable(name)}); !text.isEmpty()) {
            return parseEndpoint(text, name);
        }
    }
    const QString key = u"endpoint_url"_s;
    const QString text = services.value(service + u'.' + key, profile[key]);
    return text.isEmpty() ? QUrl() : parseEndpoint(text, key);
}

Result<AwsSettings> settingsFrom(const Sections& config, const Sections& credentials,
                                 const QString& service) {
    const QString usual = u"default"_s;
    AwsSettings settings{.profile = firstVariableOf({"AWS_PROFILE", "AWS_DEFAULT_PROFILE"}, usual)};
    const QString heading = u"profile "_s + settings.profile;
    if (settings.profile != usual && !config.contains(heading) && !credentials.contains(settings.profile)) {
        return failure(
            Tr::tr("There is no AWS profile “%1”, which AWS_PROFILE names.").arg(settings.profile));
    }
    Section profile = config.value(heading, settings.profile == usual ? config[usual] : Section());
    profile.insert(credentials[settings.profile]);

    settings.needsTool = std::ranges::any_of(
        u"role_arn sso_session sso_start_url credential_process login_session"_s.split(u' '),
        [&profile](const QString& key) { return profile.contains(key); });
    if (const QString keyId = firstVariableOf({"AWS_ACCESS_KEY_ID"}); !keyId.isEmpty()) {
        settings.keys = {keyId, firstVariableOf({"AWS_SECRET_ACCESS_KEY"}),
                         firstVariableOf({"AWS_SESSION_TOKEN", "AWS_SECURITY_TOKEN"})};
    } else if (!settings.needsTool) {
        settings.keys = {profile[u"aws_access_key_id"_s], profile[u"aws_secret_access_key"_s],
                         profile[u"aws_session_token"_s]};
    }
    if (!settings.keys.isAnonymous() && (settings.keys.keyId.isEmpty() || settings.keys.secret.isEmpty())) {
        return failure(Tr::tr("The AWS credentials lack their access key or their secret key."));
    }
    settings.region = firstVariableOf({"AWS_REGION", "AWS_DEFAULT_REGION"}, profile[u"region"_s]);
    if (!settings.region.isEmpty() && !isRegionName(settings.region)) {
        return failure(Tr::tr("“%1” is not the name of a region, such as eu-west-1.").arg(settings.region));
    }
    settings.namesBucketInHost = profile[u"s3.addressing_style"_s] == "virtual"_L1;
    settings.certificatesFile =
        withHomeAs(firstVariableOf({"AWS_CA_BUNDLE"}, profile[u"ca_bundle"_s]), QDir::homePath());
    return endpointOf(service, profile, config[u"services "_s + profile[u"services"_s]])
        .map([&](const QUrl& url) {
            settings.endpoint = url;
            return settings;
        });
}

} // namespace

Result<AwsSettings> readAwsSettings(const QString& service) {
    return readSections("AWS_CONFIG_FILE", u"~/.aws/config"_s).and_then([&](const Sections& config) {
        return readSections("AWS_SHARED_CREDENTIALS_FILE", u"~/.aws/credentials"_s)
            .and_then(
                [&](const Sections& credentials) { return settingsFrom(config, credentials, service); });
    });
}

Result<QUrl> parseEndpoint(const QString& text, const QString& origin) {
    const QUrl url(text, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "http"_L1 && url.scheme() != "https"_L1)) {
        return failure(Tr::tr("%1 must name a server with http:// or https:// in front, as in "
                              "https://minio.example.org:9000.")
                           .arg(origin));
    }
    QUrl plain = url.adjusted(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment);
    plain.setPath(
        url.path().section(u'/', 0, -1, QString::SectionSkipEmpty | QString::SectionIncludeLeadingSep));
    return plain;
}

bool isRegionName(const QString& text) {
    static const QRegularExpression name(uR"(\A[A-Za-z0-9_-]{1,63}\z)"_s);
    return text.contains(name);
}

QString awsDomainOf(const QString& region) {
    return region.startsWith("cn-"_L1) ? u"amazonaws.com.cn"_s : u"amazonaws.com"_s;
}

} // namespace stepwatch::objects
