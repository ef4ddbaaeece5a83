#include "models/sources/shell/shell_source.h"

#include "models/base/location.h"
#include "models/sources/home_path.h"
#include "models/sources/read_error.h"

namespace stepwatch {
namespace {

/// Others get their turn between two such pieces of a large read.
constexpr qint64 kBytesPerTrip = qint64{8} << 20;
/// Each process on the host costs a millisecond, which fewer bytes do not win back.
constexpr qint64 kFewestPackedBytes = 8192;
constexpr qint64 kLongestStart = 4096;
constexpr std::ptrdiff_t kFewestStarts = 8;
constexpr std::ptrdiff_t kMostStarts = 256;

qint64 totalLength(std::span<const ByteRange> ranges) {
    qint64 total = 0;
    for (const ByteRange& range : ranges) {
        total += range.length;
    }
    return total;
}

} // namespace

SourceTraits ShellSource::traits() const {
    return {.hasIdentities = true, .isCostly = true, .pollInterval = std::chrono::milliseconds(500)};
}

ShellSource::Answers ShellSource::ask(const QByteArrayList& requests, const std::stop_token& stop) const {
    if (stop.stop_requested()) {
        return failure(cannotRead(m_connection.link().host, std::errc::operation_canceled));
    }
    return connect().and_then([&] { return m_connection.exchange(requests); });
}

std::vector<Entry> ShellSource::examine(const QStringList& paths, const std::stop_token& stop) const {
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

std::vector<Result<Listing>> ShellSource::list(const QStringList& folders,
                                               const std::stop_token& stop) const {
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

std::vector<ShellSource::Fetch> ShellSource::planFetches(std::span<const ByteRange> pieces,
                                                         bool triesCheaply) const {
    std::vector<Fetch> fetches;
    for (; !pieces.empty(); pieces = pieces.subspan(fetches.back().pieces.size())) {
        const auto next = pieces.first(std::min<std::size_t>(pieces.size(), kMostStarts));
        const auto starts = std::ranges::find_if(next,
                                                 [](const ByteRange& piece) {
                                                     return piece.offset > 0 || piece.length > kLongestStart;
                                                 }) -
                            next.begin();
        Fetch& fetch =
            fetches.emplace_back(Fetch{pieces.first(triesCheaply && starts >= kFewestStarts ? starts : 1)});
        const qint64 length = totalLength(fetch.pieces);
        if (m_bytesToLeavePlain > 0) {
            m_bytesToLeavePlain -= length;
        } else {
            fetch.isPacked = triesCheaply && m_canPack && length >= kFewestPackedBytes;
        }
    }
    return fetches;
}

std::optional<std::vector<Result<QByteArray>>> ShellSource::contentsOf(const Fetch& fetch,
                                                                       const agent::Answer& answer) const {
    constexpr qint64 kLongestHeading = 4096 + kLongestStart;
    constexpr qint64 kPlainForEachTried = 16;
    const qint64 mostBytes = totalLength(fetch.pieces) + std::ssize(fetch.pieces) * kLongestHeading;
    const std::optional<agent::Answer> plain = fetch.isPacked ? agent::unpacked(answer, mostBytes) : answer;
    if (!plain) {
        m_canPack = m_canPack && !answer.isError;
        return std::nullopt;
    }
    if (fetch.isPacked && plain->bytes.size() >= kFewestPackedBytes &&
        10 * answer.bytes.size() > 9 * plain->bytes.size()) {
        m_bytesToLeavePlain = kPlainForEachTried * plain->bytes.size();
    }
    if (fetch.pieces.size() == 1) {
        return std::vector{agent::bytesOf(*plain, fetch.pieces.front().path)};
    }
    const std::optional<QByteArrayList> starts = agent::startsOf(*plain, fetch.pieces);
    return starts ? std::optional(std::vector<Result<QByteArray>>(starts->begin(), starts->end()))
                  : std::nullopt;
}

std::vector<Result<QByteArray>> ShellSource::readPieces(std::span<const ByteRange> pieces, bool triesCheaply,
                                                        const std::stop_token& stop) const {
    const std::vector<Fetch> fetches = planFetches(pieces, triesCheaply);
    QByteArrayList requests;
    for (const Fetch& fetch : fetches) {
        const QByteArray request =
            fetch.pieces.size() == 1 ? agent::get(fetch.pieces.front()) : agent::starts(fetch.pieces);
        requests << (fetch.isPacked ? agent::packed(request) : request);
    }
    const Answers answers = ask(requests, stop);
    if (!answers) {
        return {pieces.size(), Result<QByteArray>(failure(answers.error()))};
    }
    std::vector<Result<QByteArray>> contents;
    std::vector<ByteRange> failed;
    std::vector<std::size_t> places;
    for (std::size_t index = 0; index < fetches.size(); ++index) {
        if (auto own = contentsOf(fetches[index], (*answers)[index])) {
            std::ranges::move(*own, std::back_inserter(contents));
            continue;
        }
        for (const ByteRange& piece : fetches[index].pieces) {
            failed.push_back(piece);
            places.push_back(contents.size());
            contents.emplace_back();
        }
    }
    if (!failed.empty()) {
        for (std::size_t index = 0; Result<QByteArray> & content : readPieces(failed, false, stop)) {
            contents[places[index++]] = std::move(content);
        }
    }
    return contents;
}

std::vector<Result<QByteArray>> ShellSource::read(std::span<const ByteRange> ranges,
                                                  const std::stop_token& stop) const {
    std::vector<Result<QByteArray>> contents(ranges.size());
    std::vector<ByteRange> pieces;
    std::vector<std::size_t> owners;
    qint64 bytes = 0;
    const auto fetchPieces = [&] {
        for (std::size_t i = 0; const Result<QByteArray>& part : readPieces(pieces, true, stop)) {
            const std::size_t index = owners[i++];
            if (contents[index] && part) {
                *contents[index] += *part;
            } else if (contents[index]) {
                contents[index] = part;
            }
        }
        pieces.clear();
        owners.clear();
        bytes = 0;
    };
    for (std::size_t index = 0; index < ranges.size(); ++index) {
        const ByteRange& range = ranges[index];
        for (qint64 done = 0; done < range.length && contents[index]; done += kBytesPerTrip) {
            pieces.push_back({range.path, range.offset + done, std::min(range.length - done, kBytesPerTrip)});
            owners.push_back(index);
            bytes += pieces.back().length;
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

QString ShellSource::expanded(const QString& path, const std::stop_token& stop) const {
    if (!stop.stop_requested()) {
        std::ignore = connect();
    }
    return withHomeAs(Location::parse(path), m_connection.home()).toString();
}

} // namespace stepwatch
