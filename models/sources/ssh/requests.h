#pragma once

#include "models/hosts/ssh_connection.h"
#include "models/sources/source.h"

namespace stepwatch {

/// Our side of `host/agent.sh`: the requests, and what their answers mean. Paths here begin with their host.
namespace agent {

using Answer = SshConnection::Answer;

QByteArray get(const ByteRange& range);
QByteArray examine(const QString& path);
QByteArray list(const QString& folder);
/// Defines the scan `name`, for changes().
QByteArray defineScan(const QByteArray& name, int depth, const QStringList& folders);
QByteArray changes(const QByteArray& name);

Result<QByteArray> bytesOf(const Answer& answer, const QString& path);
Entry entryOf(const Answer& answer, const QString& path);
Result<Listing> listingOf(const Answer& answer, const QString& folder);

} // namespace agent

} // namespace stepwatch
