#pragma once

#include "models/sources/objects/http.h"
#include "models/sources/objects/login.h"

#include <QUrl>

#include <atomic>
#include <functional>

namespace stepwatch::objects {

/// Why a server has turned a request down, as S3 says it in XML and SageMaker in JSON.
struct Refusal {
    /// Such as `AccessDenied`. Empty if it is not told.
    QString code;
    QString message;
    /// Where the bucket really lies, if that is told.
    QString region;

    static Refusal of(const http::Reply& reply);
};

/// Sends requests to a cloud's service with the user's login. It renews that, finds the right region, and
/// puts what still fails into plain words. Any thread may call it, and its calls block.
class Service {
public:
    /// What a request needs besides its own content.
    struct Route {
        Login login;
        /// Empty until a server has named one.
        QString region;
    };

    struct Dialect {
        LoginCache& logins;
        /// For a user who has no credentials, whose credentials have expired, and whose allow too little.
        QString howToLogIn;
        QString howToRenew;
        QString neededRights;
    };

    using Maker = std::function<http::Request(std::size_t number, const Route& route)>;

    explicit Service(Dialect dialect) : m_dialect(std::move(dialect)) {}

    /// The body of the answer to each of `count` requests. An error is a cause without a place.
    std::vector<Result<QByteArray>> ask(std::size_t count, const Maker& make,
                                        const std::stop_token& stop) const;

private:
    /// Another way, after a refusal. Nothing if none would help.
    std::optional<Route> routeAround(const http::Reply& reply, const Route& route) const;
    void askSome(std::size_t first, std::span<Result<QByteArray>> answers, const Maker& make,
                 const std::stop_token& stop) const;
    Error explain(const http::Reply& reply, const http::Request& request, const Result<Login>& login) const;

    const Dialect m_dialect;
    /// The login is refused or cannot be had, but the bucket is public.
    mutable std::atomic<bool> m_goesAnonymously = false;
    mutable std::mutex m_mutex;
    mutable QString m_region;
};

Service::Dialect awsDialect(const QString& neededRights);
/// Adds AWS's signature, unless the login is anonymous.
void sign(http::Request& request, const QString& service, const QString& region, const Login& login);

} // namespace stepwatch::objects
