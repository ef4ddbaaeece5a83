#pragma once

#include <QByteArrayList>
#include <QHash>
#include <QString>

#include <optional>
#include <span>
#include <stop_token>
#include <vector>

/// Requests to object stores and their like, through libcurl. No redirect is followed, since it could carry
/// a login to another host.
namespace stepwatch::http {

struct Request {
    struct Range {
        qint64 offset = 0;
        qint64 length = 0;
    };

    /// For AWS's Signature Version 4.
    struct Signing {
        QString service;
        QString region;
        QString keyId;
        QString secret;
    };

    /// It is sent and signed as it is, so its query must be encoded and sorted.
    QByteArray url;
    QByteArrayList headers;
    /// With one it is a POST.
    std::optional<QByteArray> body;
    std::optional<Range> range;
    std::optional<Signing> signing;
    /// Empty for the system's certificates.
    QString certificatesFile;
};

struct Reply {
    /// 0 if no whole answer came.
    int status = 0;
    /// By their names in lower case.
    QHash<QByteArray, QByteArray> headers;
    /// For a range, only that, even if the server has sent more.
    QByteArray body;
    /// Why no answer came, in libcurl's words.
    QString failure;

    bool isGood() const { return status >= 200 && status < 300; }
    /// The server is overloaded, or wants fewer requests.
    bool isBusy() const { return status == 429 || (status >= 500 && status != 501); }
};

/// Sends several at a time, and again after a busy answer or a broken connection. Blocks, but not beyond
/// `stop`. Any thread may call it.
std::vector<Reply> exchange(std::span<const Request> requests, const std::stop_token& stop);

/// Since the program has started.
struct Traffic {
    /// Those that reached a server.
    qint64 requests = 0;
    qint64 bytes = 0;
};
Traffic traffic();

} // namespace stepwatch::http
