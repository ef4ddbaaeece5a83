#include "models/sources/mirror/tree_row.h"

#include "models/platform/file_names.h"
#include "models/sources/read_error.h"

namespace stepwatch {
namespace {

constexpr qint64 kNsPerSecond = 1'000'000'000;
constexpr int kNsDigits = 9;

qint64 nanosecondsOf(const QByteArray& seconds) {
    const qsizetype point = seconds.indexOf('.');
    const qint64 whole = std::clamp<qint64>(seconds.left(point).toLongLong(), -9'000'000'000, 9'000'000'000);
    return whole * kNsPerSecond +
           (point < 0 ? 0 : seconds.mid(point + 1).leftJustified(kNsDigits, '0', true).toLongLong());
}

/// The fraction counts upwards, also before 1970.
QByteArray secondsOf(qint64 nanoseconds) {
    const qint64 fraction = (nanoseconds % kNsPerSecond + kNsPerSecond) % kNsPerSecond;
    return QByteArray::number((nanoseconds - fraction) / kNsPerSecond) + '.' +
           QByteArray::number(fraction).rightJustified(kNsDigits, '0');
}

} // namespace

QByteArray lineOf(const TreeRow& row) {
    const Entry& entry = row.entry;
    const QByteArray prefix = entry.isLink ? "L" : row.listingError ? "U" : "";
    const char type = entry.kind == Entry::Kind::File      ? 'f'
                      : entry.kind == Entry::Kind::Folder  ? 'd'
                      : entry.kind == Entry::Kind::Missing ? 'l'
                                                           : '?';
    return QByteArrayList{prefix + type,
                          QByteArray::number(entry.size),
                          secondsOf(entry.modifiedNs),
                          QByteArray::number(entry.identity.first),
                          QByteArray::number(entry.identity.second),
                          encodeFileName(Location::parse(row.path).path()).replace('\n', '\1')}
        .join(' ');
}

std::optional<TreeRow> parseTreeRow(QByteArray line, const Location& place) {
    enum Column { Type, Size, Modified, Device, Inode, Path };
    const QByteArrayList columns = line.replace('\1', '\n').split(' ');
    if (columns.size() <= Path) {
        return std::nullopt;
    }
    const QByteArray& type = columns[Type];
    const Location location = place.withPath(decodeFileName(columns.mid(Path).join(' ')));
    TreeRow row{location.toString(),
                {.name = location.name(),
                 .kind = type.endsWith('f')   ? Entry::Kind::File
                         : type.endsWith('d') ? Entry::Kind::Folder
                         : type.endsWith('l') ? Entry::Kind::Missing
                                              : Entry::Kind::Other,
                 .size = columns[Size].toLongLong(),
                 .modifiedNs = nanosecondsOf(columns[Modified]),
                 .identity = {columns[Device].toULongLong(), columns[Inode].toULongLong()},
                 .isLink = type.startsWith('L')}};
    if (type.startsWith('U')) {
        row.listingError = cannotRead(row.path, std::errc::permission_denied);
    }
    return row;
}

} // namespace stepwatch
