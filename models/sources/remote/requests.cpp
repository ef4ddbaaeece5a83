#include "models/sources/remote/requests.h"

#include "models/base/paths.h"
#include "models/platform/file_names.h"
#include "models/sources/home_path.h"
#include "models/sources/read_error.h"
#include "models/text/shell_words.h"

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr QLatin1StringView kMissing("No such file or directory");

QByteArray word(const QString& path) {
    const QString own = paths::withoutHost(path);
    // The agent works in the home folder. The dot keeps a name from being read as an option.
    return encodeFileName(
        shellQuote(own.startsWith(u'/') ? own : u"./"_s + own.mid(startsAtHome(own) ? 2 : 0)));
}

/// From `dd: failed to open 'x': Permission denied`.
QString causeIn(const agent::Answer& answer) {
    return QString::fromUtf8(answer.bytes.right(200)).trimmed().section(u": "_s, -1);
}

qint64 nanosecondsOf(const QByteArray& seconds) {
    constexpr int kDigits = 9;
    const qsizetype point = seconds.indexOf('.');
    const qint64 whole = std::clamp<qint64>(seconds.left(point).toLongLong(), -9'000'000'000, 9'000'000'000);
    return whole * 1'000'000'000 +
           (point < 0 ? 0 : seconds.mid(point + 1).leftJustified(kDigits, '0', true).toLongLong());
}

} // namespace

namespace agent {

QByteArray get(const ByteRange& range) {
    return "get " + word(range.path) + ' ' + QByteArray::number(range.offset) + ' ' +
           QByteArray::number(range.length);
}

QByteArray examine(const QString& path) {
    return "examine " + word(path);
}

QByteArray list(const QString& folder) {
    return "list " + word(folder);
}

QByteArray defineScan(const QByteArray& name, int depth, const QStringList& folders) {
    QByteArray definition = "scan_" + name + "() { below " + QByteArray::number(depth);
    for (const QString& folder : folders) {
        definition += ' ' + word(folder);
    }
    return definition + "; }\n";
}

QByteArray changes(const QByteArray& name) {
    return "changes " + name;
}

Result<QByteArray> bytesOf(const Answer& answer, const QString& path) {
    return answer.isError ? failure(cannotRead(path, causeIn(answer))) : Result<QByteArray>(answer.bytes);
}

Entry entryOf(const Answer& answer, const QString& path) {
    Entry entry;
    if (!answer.isError) {
        entry = parseRow(answer.bytes.left(answer.bytes.indexOf('\0'))).value_or(Row()).entry;
    } else if (const QString cause = causeIn(answer);
               cause != kMissing && cause != "Not a directory"_L1 && !cause.contains("symbolic links"_L1)) {
        entry.error = cannotRead(path, cause);
    }
    entry.name = paths::name(path);
    return entry;
}

Result<Listing> listingOf(const Answer& answer, const QString& folder) {
    return bytesOf(answer, folder).map([](const QByteArray& bytes) {
        Listing listing;
        for (const QByteArray& text : bytes.split('\0')) {
            if (const std::optional<Row> row = parseRow(text)) {
                listing.push_back(row->entry);
            }
        }
        std::ranges::sort(listing, {}, &Entry::name);
        return listing;
    });
}

QString missingError(const QString& path) {
    return cannotRead(path, kMissing);
}

std::optional<Row> parseRow(QByteArray row) {
    enum Column { Type, Size, Modified, Device, Inode, Path };
    const QByteArrayList columns = row.replace('\1', '\n').split(' ');
    if (columns.size() <= Path) {
        return std::nullopt;
    }
    const QByteArray& type = columns[Type];
    Row parsed{.path = decodeFileName(columns.mid(Path).join(' ')), .isUnreadable = type.startsWith('U')};
    parsed.entry = {.name = paths::name(parsed.path),
                    .kind = type.endsWith('f')   ? Entry::Kind::File
                            : type.endsWith('d') ? Entry::Kind::Folder
                            : type.endsWith('l') ? Entry::Kind::Missing // a link that leads nowhere
                                                 : Entry::Kind::Other,
                    .size = columns[Size].toLongLong(),
                    .modifiedNs = nanosecondsOf(columns[Modified]),
                    .identity = {columns[Device].toULongLong(), columns[Inode].toULongLong()},
                    .isLink = type.startsWith('L')};
    return parsed;
}

} // namespace agent

} // namespace stepwatch
