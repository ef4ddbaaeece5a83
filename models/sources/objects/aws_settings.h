#pragma once

#include "models/sources/objects/login.h"

#include <QUrl>

namespace stepwatch::objects {

/// What the `AWS_*` variables and the files in `~/.aws` say, in the order of precedence of AWS's own tools.
struct AwsSettings {
    QString profile;
    /// Anonymous unless they stand there as they are.
    Login keys;
    /// The profile names a way to credentials that only `aws` can go.
    bool needsTool = false;
    /// Empty if none is set.
    QString region;
    /// Of the service that was asked for. Empty for AWS itself.
    QUrl endpoint;
    bool namesBucketInHost = false;
    QString certificatesFile;
};

/// `service` is `s3` or `sagemaker`. Blocks.
Result<AwsSettings> readAwsSettings(const QString& service = {});

/// A server as a user has named it, in the variable or key `origin`.
Result<QUrl> parseEndpoint(const QString& text, const QString& origin);
/// Only then may it become part of a host name.
bool isRegionName(const QString& text);
/// `amazonaws.com`, but not in China.
QString awsDomainOf(const QString& region);

} // namespace stepwatch::objects
