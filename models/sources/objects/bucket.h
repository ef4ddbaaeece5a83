#pragma once

#include "models/base/location.h"
#include "models/sources/objects/aws_settings.h"
#include "models/sources/objects/service.h"
#include "models/sources/source.h"

namespace stepwatch::objects {

inline constexpr QStringView kS3Scheme = u"s3";
inline constexpr QStringView kGoogleScheme = u"gs";

/// A bucket of S3 or of Google Cloud Storage, which takes the same requests with another login. It only
/// reads. Any thread may call it, and its calls block. An error is a cause without a place.
class Bucket {
public:
    /// A listing that would be longer fails, since each page of 1,000 costs money and time at every poll.
    static constexpr qsizetype kMostObjects = 250'000;

    struct Query {
        QString prefix;
        /// What lies below a further slash is told as one folder.
        bool isOneLevel = false;
        /// It ends after the first key.
        bool isPeek = false;
    };

    struct Keys {
        /// Each is named by its whole key, which for a folder ends in a slash.
        Listing entries;
        int pages = 0;
    };

    /// That of the location's scheme and host. It lasts until the program ends. Does not block.
    static const Bucket& of(const Location& location);

    Result<Keys> list(const Query& query, const std::stop_token& stop) const;
    /// Their paths are whole locations.
    std::vector<Result<QByteArray>> read(std::span<const ByteRange> ranges,
                                         const std::stop_token& stop) const;
    /// Empty for the cloud itself, where no two buckets have one name.
    QString ownServer() const;

private:
    explicit Bucket(const Location& location);

    /// Read once, if that succeeds. For Google, they hold only an endpoint.
    Result<AwsSettings> settings() const;
    http::Request requestFor(const QString& key, const AwsSettings& settings,
                             const Service::Route& route) const;

    const QString m_name;
    const bool m_isGoogle;
    const Service m_service;
    mutable std::mutex m_mutex;
    mutable std::optional<AwsSettings> m_settings;
};

} // namespace stepwatch::objects
