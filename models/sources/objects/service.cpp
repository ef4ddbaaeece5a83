#include "models/sources/objects/service.h"

#include "models/base/tr.h"
#include "models/sources/objects/aws_settings.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QJsonValue>
#include <QXmlStreamReader>

#include <numeric>

using namespace Qt::StringLiterals;

namespace stepwatch::objects {
namespace {

/// So that a server that is down is not asked for each of thousands.
constexpr std::size_t kMostInARound = 128;
/// Another region, a fresh login, and no login.
constexpr int kMostDetours = 3;

bool isAbout(const Refusal& refusal, const QString& codes) {
    return codes.split(u' ').contains(refusal.code);
}

bool hasExpired(const http::Reply& reply, const Refusal& refusal, const Login& login) {
    // MinIO forgets a temporary key when it expires.
    return isAbout(refusal, u"ExpiredToken ExpiredTokenException TokenRefreshRequired"_s) ||
           (!login.token.isEmpty() &&
            (reply.status == 401 || isAbout(refusal, u"InvalidToken InvalidTokenId InvalidAccessKeyId"_s)));
}

bool isBadKey(const Refusal& refusal) {
    return isAbout(refusal, u"InvalidAccessKeyId SignatureDoesNotMatch UnrecognizedClientException "
                            "InvalidSignatureException"_s);
}

bool isDenial(const http::Reply& reply, const Refusal& refusal) {
    return reply.status == 401 || reply.status == 403 || refusal.code == "AccessDeniedException"_L1;
}

/// Nothing unless this machine's clock is why the request was refused.
std::optional<qint64> minutesOfSkew(const http::Reply& reply, const Refusal& refusal) {
    constexpr qint64 kTolerated = 5;
    const QDateTime theirs = QDateTime::fromString(
        QString::fromLatin1(reply.headers["date"]).replace("GMT"_L1, "+0000"_L1), Qt::RFC2822Date);
    const qint64 minutes = (std::abs(QDateTime::currentDateTimeUtc().secsTo(theirs)) + 30) / 60;
    return refusal.code == "RequestTimeTooSkewed"_L1 ||
                   (refusal.code == "InvalidSignatureException"_L1 && minutes >= kTolerated)
               ? std::optional(minutes)
               : std::nullopt;
}

} // namespace

Refusal Refusal::of(const http::Reply& reply) {
    constexpr qsizetype kLongestMessage = 300;
    const QJsonDocument json = QJsonDocument::fromJson(reply.body);
    Refusal refusal{json["__type"_L1].toString().section(u'#', -1),
                    json["message"_L1].toString(json["Message"_L1].toString())};
    // Its other elements repeat the request, token included.
    QXmlStreamReader xml(reply.body);
    for (xml.readNextStartElement(); xml.readNextStartElement();) {
        const QString name = xml.name().toString();
        const QString text = xml.readElementText(QXmlStreamReader::SkipChildElements);
        refusal.code = name == "Code"_L1 ? text : refusal.code;
        refusal.message = name == "Message"_L1 ? text : refusal.message;
        refusal.region = name == "Region"_L1 ? text : refusal.region;
    }
    refusal.message = refusal.message.simplified().left(kLongestMessage);
    refusal.region =
        QString::fromLatin1(reply.headers.value("x-amz-bucket-region", refusal.region.toLatin1()));
    if (!isRegionName(refusal.region)) {
        refusal.region.clear();
    }
    return refusal;
}

std::vector<Result<QByteArray>> Service::ask(std::size_t count, const Maker& make,
                                             const std::stop_token& stop) const {
    std::vector<Result<QByteArray>> answers(count);
    for (std::size_t first = 0; first < count; first += kMostInARound) {
        const std::span some = std::span(answers).subspan(first, std::min(kMostInARound, count - first));
        if (first > 0 && !answers[first - 1] && answers[first - 1].error().code == Error::Code::Unreachable) {
            std::ranges::fill(some, answers[first - 1]);
        } else {
            askSome(first, some, make, stop);
        }
    }
    return answers;
}

void Service::askSome(std::size_t first, std::span<Result<QByteArray>> answers, const Maker& make,
                      const std::stop_token& stop) const {
    // A public bucket needs no login, so the lack of one is told only after a refusal.
    const Result<Login> login = m_goesAnonymously ? Login() : m_dialect.logins.get();
    std::optional<Route> route = [&] {
        const std::scoped_lock lock(m_mutex);
        return Route{login.value_or(Login()), m_region};
    }();
    std::vector<std::size_t> open(answers.size());
    std::iota(open.begin(), open.end(), 0);
    for (int detours = 0; route && detours <= kMostDetours; ++detours) {
        const Route taken = *std::exchange(route, std::nullopt);
        const bool isLastResort = taken.login.isAnonymous() && login && !login->isAnonymous();
        std::vector<http::Request> requests(open.size());
        std::ranges::transform(open, requests.begin(),
                               [&](std::size_t own) { return make(first + own, taken); });
        const std::vector<http::Reply> replies = http::exchange(requests, stop);
        if (stop.stop_requested()) {
            std::ranges::fill(answers, failure(qt_error_string(ECANCELED), Error::Code::Stopped));
            return;
        }
        for (std::size_t index = 0; const std::size_t own : std::exchange(open, {})) {
            const http::Request& request = requests[index];
            const http::Reply& reply = replies[index++];
            if (reply.isGood() || (reply.status == 416 && request.range)) { // it starts at the end
                answers[own] = reply.isGood() ? reply.body : QByteArray();
                m_goesAnonymously = m_goesAnonymously || isLastResort || !login;
                continue;
            }
            if (isLastResort) { // the refusal of the login says more
                continue;
            }
            answers[own] =
                failure(explain(reply, request, login.map([&](const Login&) { return taken.login; })));
            if (const std::optional<Route> other = routeAround(reply, taken)) {
                route = other;
                open.push_back(own);
            }
            if (isDenial(reply, Refusal::of(reply)) && taken.login.isAnonymous()) {
                m_goesAnonymously = false;
            }
        }
    }
}

std::optional<Service::Route> Service::routeAround(const http::Reply& reply, const Route& route) const {
    const Refusal refusal = Refusal::of(reply);
    if (!refusal.region.isEmpty() && refusal.region != route.region && reply.status >= 300 &&
        reply.status <= 400) {
        const std::scoped_lock lock(m_mutex);
        return Route{route.login, m_region = refusal.region};
    }
    const bool isRefused = isDenial(reply, refusal) || hasExpired(reply, refusal, route.login);
    if (!isRefused) {
        return std::nullopt;
    }
    if (route.login.isAnonymous()) {
        const Login login = m_dialect.logins.renew(route.login).value_or(Login());
        return login.isAnonymous() ? std::nullopt : std::optional(Route{login, route.region});
    }
    const bool isStale = hasExpired(reply, refusal, route.login) || isBadKey(refusal);
    const Login fresh = isStale ? m_dialect.logins.renew(route.login).value_or(Login()) : route.login;
    return Route{fresh == route.login ? Login() : fresh, route.region};
}

Error Service::explain(const http::Reply& reply, const http::Request& request,
                       const Result<Login>& login) const {
    using enum Error::Code;
    const QString server = QUrl::fromEncoded(request.url).authority();
    const Refusal refusal = Refusal::of(reply);
    if (reply.status == 0) {
        return {Tr::tr("%1 cannot be reached (%2).").arg(server, reply.failure), Unreachable};
    }
    if (reply.status == 429 || isAbout(refusal, u"SlowDown ThrottlingException"_s)) {
        return {Tr::tr("%1 gets too many requests, and asks for a slower pace.").arg(server), Unreachable};
    }
    if (const std::optional<qint64> minutes = minutesOfSkew(reply, refusal)) {
        return {
            Tr::tr(
                "This machine's clock is %n minute(s) off that of %1, which therefore refuses its requests. "
                "Set the clock.",
                nullptr, static_cast<int>(*minutes))
                .arg(server),
            Unreachable};
    }
    if (login && hasExpired(reply, refusal, *login)) {
        return {Tr::tr("The login has expired.") + u' ' + m_dialect.howToRenew, Unreachable};
    }
    if (isBadKey(refusal)) {
        return {Tr::tr("%1 does not accept the access key or its secret (%2).").arg(server, refusal.code)};
    }
    if (refusal.code == "InvalidObjectState"_L1) {
        return {Tr::tr("It is archived, and has to be restored first.")};
    }
    if (isDenial(reply, refusal)) {
        return !login ? login.error()
               : login->isAnonymous()
                   ? Error{Tr::tr("Access is denied, and no credentials were found.") + u' ' +
                           m_dialect.howToLogIn}
                   : Error{Tr::tr("Access is denied to your credentials. Reading needs %1.")
                               .arg(m_dialect.neededRights)};
    }
    if (refusal.code == "NoSuchBucket"_L1) {
        return {Tr::tr("%1 has no such bucket.").arg(server)};
    }
    if (reply.status == 404 && request.range) {
        return {qt_error_string(ENOENT), NotFound};
    }
    if (isAbout(refusal,
                u"PermanentRedirect AuthorizationHeaderMalformed IllegalLocationConstraintException"_s)) {
        return {Tr::tr("The bucket lies in another region. Name that in AWS_REGION.") + u' ' +
                refusal.message};
    }
    return {Tr::tr("%1 answered with status %2.").arg(server).arg(reply.status) +
                (refusal.message.isEmpty() ? QString() : u' ' + refusal.message),
            reply.isBusy() ? Unreachable : Other};
}

Service::Dialect awsDialect(const QString& neededRights) {
    return {
        awsLogins(),
        Tr::tr("Set AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or run “aws configure”."),
        Tr::tr("Log in to AWS again. Credentials in AWS_* variables are renewed only by a new start of "
               "Stepwatch."),
        neededRights};
}

void sign(http::Request& request, const QString& service, const QString& region, const Login& login) {
    if (!login.isAnonymous()) {
        request.signing = {service, region, login.keyId, login.secret};
    }
    if (!login.token.isEmpty()) {
        request.headers << "x-amz-security-token: " + login.token.toLatin1();
    }
}

} // namespace stepwatch::objects
