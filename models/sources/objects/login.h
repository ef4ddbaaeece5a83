#pragma once

#include "models/base/result.h"

#include <QDeadlineTimer>

#include <chrono>
#include <mutex>

namespace stepwatch::objects {

/// Credentials, which exist only in memory. Without any, requests are anonymous.
struct Login {
    /// AWS's.
    QString keyId;
    QString secret;
    /// AWS's session token, or Google's access token.
    QString token;

    bool isAnonymous() const { return keyId.isEmpty() && token.isEmpty(); }
    bool operator==(const Login&) const = default;
};

struct TimedLogin {
    Login login;
    /// When it is time to ask for it again.
    std::chrono::seconds life = std::chrono::minutes(10);
};

/// Keeps the login of one cloud, since its tool takes seconds to give it. Any thread may call it.
class LoginCache {
public:
    explicit LoginCache(Result<TimedLogin> (*ask)()) : m_fetch(ask) {}

    /// Blocks.
    Result<Login> get();
    /// For one that a server has refused. It may well be the same again. Blocks.
    Result<Login> renew(const Login& refused);

private:
    void fetch();

    Result<TimedLogin> (*const m_fetch)();
    /// Held while the tool runs, so that it runs once for all who wait.
    std::mutex m_mutex;
    Result<Login> m_login;
    QDeadlineTimer m_lapses;
    QDeadlineTimer m_nextRenewal;
};

/// The `AWS_*` variables, a profile's keys, or else what `aws` exports.
LoginCache& awsLogins();
/// What `gcloud` prints.
LoginCache& googleLogins();

} // namespace stepwatch::objects
