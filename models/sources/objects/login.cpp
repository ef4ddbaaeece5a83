#include "models/sources/objects/login.h"

#include "models/base/tr.h"
#include "models/platform/command.h"
#include "models/sources/objects/aws_settings.h"
#include "models/text/secrets.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QJsonValue>
#include <QRegularExpression>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace stepwatch::objects {
namespace {

constexpr auto kToolPatience = 60s;
constexpr auto kFailureLife = 8s;
/// Of `aws`, when it finds no credentials.
constexpr int kNoCredentials = 253;

Failure toolFailure(const QString& command, const CommandOutput& output) {
    constexpr qsizetype kLongest = 400;
    return failure(Tr::tr("“%1” gave no credentials: %2")
                       .arg(command, secrets::maskedText(output.errors.simplified().left(kLongest))),
                   Error::Code::Unreachable);
}

/// It goes into a header, where a line end would start another.
Result<TimedLogin> checked(TimedLogin timed) {
    static const QRegularExpression unfit(u"[^!-~]"_s);
    if ((timed.login.keyId + timed.login.token).contains(unfit)) {
        return failure(
            Tr::tr("The access key or the token holds a space or another character that none has."));
    }
    return timed;
}

Result<TimedLogin> exportedByAws() {
    const QStringList command{u"aws"_s, u"configure"_s, u"export-credentials"_s};
    return runCommand(command, kToolPatience)
        .and_then([&](const CommandOutput& output) -> Result<TimedLogin> {
            if (output.status == kNoCredentials) {
                return TimedLogin{};
            }
            if (output.status != 0 && output.errors.contains("SSO"_L1, Qt::CaseInsensitive)) {
                return failure(Tr::tr("The AWS login has expired. Run “aws sso login”."),
                               Error::Code::Unreachable);
            }
            const QJsonDocument json = QJsonDocument::fromJson(output.out);
            if (output.status != 0 || json["AccessKeyId"_L1].toString().isEmpty()) {
                return toolFailure(command.join(u' '), output);
            }
            TimedLogin timed{{json["AccessKeyId"_L1].toString(), json["SecretAccessKey"_L1].toString(),
                              json["SessionToken"_L1].toString()}};
            if (const auto end = QDateTime::fromString(json["Expiration"_L1].toString(), Qt::ISODate);
                end.isValid()) {
                timed.life = std::max<std::chrono::seconds>(
                    std::chrono::seconds(QDateTime::currentDateTimeUtc().secsTo(end)) - 2min, kFailureLife);
            }
            return timed;
        });
}

Result<TimedLogin> fetchAwsLogin() {
    return readAwsSettings()
        .and_then([](const AwsSettings& settings) -> Result<TimedLogin> {
            if (!settings.keys.isAnonymous()) {
                return TimedLogin{settings.keys};
            }
            if (isInstalled(u"aws"_s)) {
                return exportedByAws();
            }
            if (settings.needsTool) {
                return failure(Tr::tr("The AWS profile “%1” takes its credentials from a role, a program or "
                                      "SSO. That needs "
                                      "version 2 of the command “aws”, which is not on the PATH.")
                                   .arg(settings.profile));
            }
            return TimedLogin{};
        })
        .and_then(checked);
}

Result<TimedLogin> fetchGoogleLogin() {
    if (!isInstalled(u"gcloud"_s)) {
        return TimedLogin{};
    }
    const QStringList command{u"gcloud"_s, u"auth"_s, u"print-access-token"_s};
    return runCommand(command, kToolPatience).and_then([&](const CommandOutput& own) -> Result<TimedLogin> {
        // People who use only Google's libraries have only those libraries' login.
        const CommandOutput output =
            own.status == 0
                ? own
                : runCommand(command.first(2) << u"application-default"_s << command.last(), kToolPatience)
                      .value_or(own);
        if (output.status != 0) {
            return toolFailure(command.join(u' '), own);
        }
        return checked({{.token = QString::fromUtf8(output.out).trimmed()}, 30min});
    });
}

} // namespace

void LoginCache::fetch() {
    const Result<TimedLogin> timed = m_fetch();
    m_login = timed.map([](const TimedLogin& fresh) { return fresh.login; });
    m_lapses.setRemainingTime(timed ? timed->life : kFailureLife);
    // Asking again at once would only give the same lack of credentials.
    m_nextRenewal.setRemainingTime(m_login == Login() ? kFailureLife : 0s);
}

Result<Login> LoginCache::get() {
    const std::scoped_lock lock(m_mutex);
    if (m_lapses.hasExpired()) {
        fetch();
    }
    return m_login;
}

Result<Login> LoginCache::renew(const Login& refused) {
    const std::scoped_lock lock(m_mutex);
    if (m_lapses.hasExpired() || (m_login == refused && m_nextRenewal.hasExpired())) {
        fetch();
        if (m_login == refused) {
            m_nextRenewal.setRemainingTime(kFailureLife);
        }
    }
    return m_login;
}

// Never destroyed, since detached threads may outlive main().

LoginCache& awsLogins() {
    static auto* const kCache = new LoginCache(fetchAwsLogin);
    return *kCache;
}

LoginCache& googleLogins() {
    static auto* const kCache = new LoginCache(fetchGoogleLogin);
    return *kCache;
}

} // namespace stepwatch::objects
