#include "models/sources/shell/requests.h"

#include "models/base/location.h"
#include "models/base/paths.h"
#include "models/platform/file_names.h"
#include "models/sources/home_path.h"
#include "models/sources/mirror/tree_row.h"
#include "models/sources/read_error.h"
#include "models/text/shell_words.h"

#include <zlib.h>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

QString pathForAgent(const QString& path) {
    const QString own = Location::parse(path).path();
    // The agent works in the home folder. The dot keeps a name from being read as an option.
    return own.startsWith(u'/') ? own : u"./"_s + own.mid(startsAtHome(own) ? 2 : 0);
}

QByteArray word(const QString& path) {
    return encodeFileName(shellQuote(pathForAgent(path)));
}

/// Empty without any paths.
QByteArray commandOn(const QByteArray& command, const QStringList& paths) {
    QByteArray line;
    for (const QString& path : paths) {
        line += ' ' + word(path);
    }
    return line.isEmpty() ? line : command + line + "; ";
}

/// The tools have one exit status for all causes. So the cause is taken from the end of their message, as in
/// `dd: failed to open 'x': Permission denied`, which the agent has them print in the C locale.
Error errorIn(const agent::Answer& answer, const QString& path) {
    const QString cause = QString::fromUtf8(answer.bytes.right(200)).trimmed().section(u": "_s, -1);
    const bool isMissing = cause == "No such file or directory"_L1 || cause == "Not a directory"_L1 ||
                           cause.contains("symbolic links"_L1);
    return cannotRead(path, cause, isMissing ? Error::Code::NotFound : Error::Code::Other);
}

} // namespace

namespace agent {

QByteArray get(const ByteRange& range) {
    return "get " + word(range.path) + ' ' + QByteArray::number(range.offset) + ' ' +
           QByteArray::number(range.length);
}

QByteArray starts(std::span<const ByteRange> ranges) {
    QByteArray request =
        "starts " + QByteArray::number(std::ranges::max(ranges, {}, &ByteRange::length).length);
    for (const ByteRange& range : ranges) {
        request += ' ' + word(range.path);
    }
    return request;
}

QByteArray packed(const QByteArray& request) {
    return "packed " + request;
}

std::optional<Answer> unpacked(const Answer& answer, qint64 mostBytes) {
    constexpr qsizetype kStatusDigits = 3;
    constexpr qsizetype kRoomForAMessage = 8192;
    QByteArray bytes(mostBytes + kRoomForAMessage, Qt::Uninitialized);
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(answer.bytes.constData())),
                    .avail_in = static_cast<uInt>(answer.bytes.size()),
                    .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_out = static_cast<uInt>(bytes.size())};
    const bool isWhole =
        inflateInit2(&stream, MAX_WBITS + 16) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    bytes.truncate(static_cast<qsizetype>(stream.total_out));
    inflateEnd(&stream);
    if (answer.isError || !isWhole || bytes.size() < kStatusDigits) {
        return std::nullopt;
    }
    return Answer{bytes.chopped(kStatusDigits), !bytes.endsWith("000")};
}

std::optional<QByteArrayList> startsOf(const Answer& answer, std::span<const ByteRange> ranges) {
    const qint64 longest = std::ranges::max(ranges, {}, &ByteRange::length).length;
    const auto headingOf = [&](std::size_t index) {
        return (index == 0 ? "==> " : "\n==> ") + encodeFileName(pathForAgent(ranges[index].path)) + " <==\n";
    };
    QByteArrayView rest = answer.bytes;
    QByteArrayList contents;
    if (answer.isError || !rest.startsWith(headingOf(0))) {
        return std::nullopt;
    }
    rest = rest.sliced(headingOf(0).size());
    for (std::size_t index = 0; index < ranges.size(); ++index) {
        // A heading is not searched for, since a file may hold one.
        const QByteArray next = index + 1 < ranges.size() ? headingOf(index + 1) : QByteArray();
        const auto endsAfter = [&](qint64 length) {
            return next.isEmpty() ? rest.size() == length
                                  : rest.size() > length && rest.sliced(length).startsWith(next);
        };
        const qint64 length = endsAfter(ranges[index].length) ? ranges[index].length : longest;
        if (!endsAfter(length)) {
            return std::nullopt;
        }
        contents << rest.first(ranges[index].length).toByteArray();
        rest = rest.sliced(length + next.size());
    }
    return contents;
}

QByteArray examine(const QString& path) {
    return "examine " + word(path);
}

QByteArray list(const QString& folder) {
    return "list " + word(folder);
}

QByteArray defineScan(const QByteArray& name, int depth, const QByteArray& share, const QStringList& folders,
                      const QStringList& files) {
    return "scan_" + name + "() { " + commandOn("below " + QByteArray::number(depth) + ' ' + share, folders) +
           commandOn("files", files) + ":; }\n";
}

QByteArray changes(const QByteArray& name) {
    return "changes " + name;
}

Result<QByteArray> bytesOf(const Answer& answer, const QString& path) {
    return answer.isError ? failure(errorIn(answer, path)) : Result<QByteArray>(answer.bytes);
}

Entry entryOf(const Answer& answer, const QString& path) {
    Entry entry;
    if (!answer.isError) {
        entry = parseTreeRow(answer.bytes.left(answer.bytes.indexOf('\0')), {}).value_or(TreeRow()).entry;
    } else if (Error error = errorIn(answer, path); error.code != Error::Code::NotFound) {
        entry.error = std::move(error);
    }
    entry.name = paths::name(path);
    return entry;
}

Result<Listing> listingOf(const Answer& answer, const QString& folder) {
    return bytesOf(answer, folder).map([](const QByteArray& bytes) {
        Listing listing;
        for (const QByteArray& text : bytes.split('\0')) {
            if (const std::optional<TreeRow> row = parseTreeRow(text, {})) {
                listing.push_back(row->entry);
            }
        }
        std::ranges::sort(listing, {}, &Entry::name);
        return listing;
    });
}

} // namespace agent

} // namespace stepwatch
