#pragma once

#include <QStringList>

#include <tl/expected.hpp>

#include <stop_token>
#include <system_error>
#include <vector>

/// Reads this machine's files through the system's own calls. Unlike QFile and QDir, these tell the inode and
/// the exact cause of a failure, and take names that are not UTF-8 (see file_names.h). All of them block.
/// Those that take a stop token fail with `operation_canceled` once it is triggered.
namespace stepwatch::disk {

template <class T>
using Outcome = tl::expected<T, std::errc>;

/// Of what a path leads to, after following links.
struct Status {
    bool isFile = false;
    bool isFolder = false;
    qint64 size = 0;
    qint64 modifiedNs = 0;
    quint64 device = 0;
    quint64 inode = 0;
    qint64 changedNs = 0;
};

struct Item {
    QString name;
    bool isLink = false;
    Outcome<Status> status;
};

Outcome<Status> statusOf(const QString& path);
/// In no order, and without the names that start with a dot.
Outcome<std::vector<Item>> itemsIn(const QString& folder, const std::stop_token& stop);
/// Gives fewer bytes if the file ends first.
Outcome<QByteArray> read(const QString& path, qint64 offset, qint64 length, const std::stop_token& stop);

/// The paths that a shell would put in the place of `pattern`, which may start with `~`.
QStringList pathsMatching(const QString& pattern);

} // namespace stepwatch::disk
