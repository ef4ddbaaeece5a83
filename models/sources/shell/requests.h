#pragma once

#include "models/hosts/shell_connection.h"
#include "models/sources/source.h"

namespace stepwatch {

/// Our side of `host/agent.sh`: the requests, and what their answers mean. Paths here begin with their host.
namespace agent {

using Answer = ShellConnection::Answer;

QByteArray get(const ByteRange& range);
/// For short ranges that all begin at 0.
QByteArray starts(std::span<const ByteRange> ranges);
/// One of those two, with its answer compressed.
QByteArray packed(const QByteArray& request);
QByteArray examine(const QString& path);
QByteArray list(const QString& folder);
/// Defines the scan `name`, for changes().
QByteArray defineScan(const QByteArray& name, int depth, const QByteArray& share, const QStringList& folders,
                      const QStringList& files);
QByteArray changes(const QByteArray& name);

Result<QByteArray> bytesOf(const Answer& answer, const QString& path);
/// Nothing if the host cannot compress.
std::optional<Answer> unpacked(const Answer& answer, qint64 mostBytes);
/// One for each range. Nothing if any of the files could not be read, or has not the length that was asked
/// for.
std::optional<QByteArrayList> startsOf(const Answer& answer, std::span<const ByteRange> ranges);
Entry entryOf(const Answer& answer, const QString& path);
Result<Listing> listingOf(const Answer& answer, const QString& folder);

} // namespace agent

} // namespace stepwatch
