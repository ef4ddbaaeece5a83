#include "models/sources/ssh/requests.h"

#include "models/base/location.h"
#include "models/base/paths.h"
#include "models/platform/file_names.h"
#include "models/sources/home_path.h"
#include "models/sources/mirror/tree_row.h"
#include "models/sources/read_error.h"
#include "models/text/shell_words.h"

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

QByteArray word(const QString& path) {
    const QString own = Location::parse(path).path();
    // The agent works in the home folder. The dot keeps a name from being read as an option.
    return encodeFileName(
        shellQuote(own.startsWith(u'/') ? own : u"./"_s + own.mid(startsAtHome(own) ? 2 : 0)));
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
