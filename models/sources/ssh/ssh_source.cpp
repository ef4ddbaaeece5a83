#include "models/sources/ssh/ssh_source.h"

#include "models/base/location.h"
#include "models/sources/home_path.h"
#include "models/sources/read_error.h"

namespace stepwatch {
namespace {

/// Others get their turn between two such pieces of a large read.
constexpr qint64 kBytesPerTrip = qint64{8} << 20;

} // namespace

SourceTraits SshSource::traits() const {
    return {.hasIdentities = true, .isCostly = true, .pollInterval = std::chrono::milliseconds(500)};
}

SshSource::Answers SshSource::ask(const QByteArrayList& requests, const std::stop_token& stop) const {
    if (stop.stop_requested()) {
        return failure(cannotRead(m_connection.link().host, std::errc::operation_canceled));
    }
    return connect().and_then([&] { return m_connection.exchange(requests); });
}

std::vector<Entry> SshSource::examine(const QStringList& paths, const std::stop_token& stop) const {
    QByteArrayList requests;
    std::ranges::transform(paths, std::back_inserter(requests), agent::examine);
    const auto answers = ask(requests, stop);
    std::vector<Entry> entries;
    entries.reserve(paths.size());
    for (qsizetype i = 0; i < paths.size(); ++i) {
        entries.push_back(answers ? agent::entryOf((*answers)[i], paths[i])
                                  : Entry{.error = answers.error()});
    }
    return entries;
}

std::vector<Result<Listing>> SshSource::list(const QStringList& folders, const std::stop_token& stop) const {
    QByteArrayList requests;
    std::ranges::transform(folders, std::back_inserter(requests), agent::list);
    const auto answers = ask(requests, stop);
    std::vector<Result<Listing>> listings;
    listings.reserve(folders.size());
    for (qsizetype i = 0; i < folders.size(); ++i) {
        listings.push_back(answers ? agent::listingOf((*answers)[i], folders[i]) : failure(answers.error()));
    }
    return listings;
}

std::vector<Result<QByteArray>> SshSource::read(std::span<const ByteRange> ranges,
                                                const std::stop_token& stop) const {
    std::vector<Result<QByteArray>> contents(ranges.size());
    std::vector<std::pair<std::size_t, ByteRange>> pieces;
    qint64 bytes = 0;
    const auto fetchPieces = [&] {
        QByteArrayList requests;
        for (const auto& [index, piece] : pieces) {
            requests << agent::get(piece);
        }
        const auto answers = ask(requests, stop);
        for (std::size_t i = 0; const auto& [index, piece] : std::exchange(pieces, {})) {
            const Result<QByteArray> part =
                answers ? agent::bytesOf((*answers)[i++], piece.path) : failure(answers.error());
            if (contents[index] && part) {
                *contents[index] += *part;
            } else if (contents[index]) {
                contents[index] = part;
            }
        }
        bytes = 0;
    };
    for (std::size_t index = 0; index < ranges.size(); ++index) {
        const ByteRange& range = ranges[index];
        for (qint64 done = 0; done < range.length && contents[index]; done += kBytesPerTrip) {
            pieces.emplace_back(index, ByteRange{range.path, range.offset + done,
                                                 std::min(range.length - done, kBytesPerTrip)});
            bytes += pieces.back().second.length;
            if (bytes >= kBytesPerTrip) {
                fetchPieces();
            }
        }
    }
    if (!pieces.empty()) {
        fetchPieces();
    }
    return contents;
}

QString SshSource::expanded(const QString& path, const std::stop_token& stop) const {
    if (!stop.stop_requested()) {
        std::ignore = connect();
    }
    return withHomeAs(Location::parse(path), m_connection.home()).toString();
}

} // namespace stepwatch
