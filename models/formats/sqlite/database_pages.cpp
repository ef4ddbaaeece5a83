#include "models/formats/sqlite/database_pages.h"

#include "models/formats/sqlite/rollback_journal.h"
#include "models/sources/read_error.h"

#include <QtEndian>

#include <algorithm>
#include <bit>

using namespace Qt::StringLiterals;

// The layout is in https://www.sqlite.org/fileformat2.html.
namespace stepwatch {
namespace {

constexpr qint64 kDatabaseHeaderBytes = 100;
constexpr qint64 kFirstSideChunk = qint64{128} << 10;
constexpr std::size_t kMostReadAhead = 256;
/// The pages of a table lie between those of its indexes. Reading over such a gap is cheaper than asking
/// twice.
constexpr qint64 kWidestGapBytes = qint64{32} << 10;
constexpr qsizetype kMostPagesOfAPoll = 256;

/// Pages change in place, so no cache may answer.
ByteRange uncached(const QString& path, qint64 offset, qint64 length) {
    return {path, offset, length, ByteRange::Use::Passing};
}

Result<QByteArray> emptyIfMissing(Result<QByteArray> bytes) {
    return bytes || bytes.error().code != Error::Code::NotFound ? std::move(bytes) : QByteArray();
}

/// 0 unless it is the header of a database.
qint64 pageSizeIn(const QByteArray& header) {
    if (header.size() < kDatabaseHeaderBytes || !header.startsWith("SQLite format 3\0"_ba)) {
        return 0;
    }
    const quint32 stated = qFromBigEndian<quint16>(header.constData() + 16);
    return stated == 1 ? 65536 : std::has_single_bit(stated) && stated >= 512 ? stated : 0;
}

} // namespace

QStringList DatabasePages::sideFiles() const {
    return {m_path + u"-journal"_s, m_path + u"-wal"_s};
}

Result<bool> DatabasePages::begin(const Source& source) {
    m_source = &source;
    m_error.reset();
    m_pages.clear();
    Result<Version> version = readVersion();
    if (!version) {
        return failure(version.error());
    }
    m_version = std::move(*version);
    m_pageSize = pageSizeIn(m_version.secondHeader);
    m_journalPages = pagesInJournal(m_version.journal);
    const bool usesWal = m_pageSize > 0 && m_version.secondHeader.at(18) == 2;
    m_dependsOnSideFiles = usesWal || !m_version.journal.isEmpty();
    resetReadAhead();
    if (const QSet<quint32> used = std::exchange(m_used, {});
        m_pageSize > 0 && source.traits().isCostly && used.size() <= kMostPagesOfAPoll) {
        fetch({used.begin(), used.end()});
    }
    return m_pageSize > 0;
}

Result<bool> DatabasePages::end() {
    m_pages = {};
    m_nextSibling = {};
    m_journalPages = {};
    const Version before = std::exchange(m_version, {});
    if (m_error) {
        return failure(*m_error);
    }
    return readVersion().map(
        [&before](const Version& now) { return now == before && now.firstHeader == now.secondHeader; });
}

Result<DatabasePages::Version> DatabasePages::readVersion() {
    const QStringList sides = sideFiles();
    const std::array ranges{uncached(m_path, 0, kDatabaseHeaderBytes),
                            uncached(sides[0], 0, kJournalHeaderBytes),
                            uncached(sides[1], 0, WriteAheadLog::kHeaderBytes),
                            uncached(sides[1], m_wal.end(), WriteAheadLog::kFrameHeaderBytes),
                            uncached(m_path, 0, kDatabaseHeaderBytes)};
    std::vector<Result<QByteArray>> answers = m_source->read(ranges);
    for (std::size_t index = 0; index < ranges.size(); ++index) {
        if (ranges.at(index).path != m_path) {
            answers[index] = emptyIfMissing(std::move(answers[index]));
        }
        if (!answers[index]) {
            return failure(answers[index].error());
        }
    }
    const bool isNewWal = *answers[2] != m_wal.header();
    if (isNewWal) {
        m_wal = WriteAheadLog(*answers[2]);
    }
    const bool hasFrames = isNewWal ? !m_wal.header().isEmpty() : m_wal.owns(*answers[3]);
    return (hasFrames ? readWal() : Result<>())
        .and_then([&] { return isHotJournal(*answers[1]) ? readJournal() : QByteArray(); })
        .map([&](const QByteArray& journal) {
            return Version{*answers[0], *answers[4], journal, m_wal.header(), m_wal.end()};
        });
}

Result<QByteArray> DatabasePages::readSideFile(const QString& path, qint64 offset, qint64 length) const {
    constexpr qint64 kLimit = kMostSideMegabytes << 20;
    Result<QByteArray> bytes =
        emptyIfMissing(m_source->readOne(uncached(path, offset, std::min(length, kLimit + 1 - offset))));
    if (bytes && offset + bytes->size() > kLimit) {
        return failure(
            cannotRead(path, tr("it is larger than %1 MB").arg(kMostSideMegabytes), Error::Code::Other));
    }
    return bytes;
}

Result<> DatabasePages::readWal() {
    for (qint64 length = kFirstSideChunk;; length *= 2) {
        const Result<QByteArray> bytes = readSideFile(sideFiles()[1], m_wal.end(), length);
        if (!bytes) {
            return failure(bytes.error());
        }
        if (!m_wal.add(*bytes) || bytes->size() < length) {
            return {};
        }
    }
}

Result<QByteArray> DatabasePages::readJournal() const {
    QByteArray journal;
    for (qint64 length = kFirstSideChunk;; length *= 2) {
        Result<QByteArray> bytes = readSideFile(sideFiles()[0], journal.size(), length);
        if (!bytes) {
            return bytes;
        }
        journal += *bytes;
        if (bytes->size() < length) {
            return journal;
        }
    }
}

bool DatabasePages::isAtHand(quint32 number) const {
    return m_pages.contains(number) || m_wal.pages().contains(number) || m_journalPages.contains(number);
}

QByteArrayView DatabasePages::page(quint32 number) {
    if (!isAtHand(number)) {
        std::vector<quint32> wanted{number};
        for (quint32 next = m_nextSibling.value(number); next != 0 && wanted.size() < m_readAhead;
             next = m_nextSibling.value(next)) {
            wanted.push_back(next);
        }
        m_readAhead = std::min(2 * m_readAhead, kMostReadAhead);
        fetch(std::move(wanted));
    }
    QByteArrayView bytes = m_pages.value(number).bytes;
    for (const auto* overlay : {&std::as_const(m_journalPages), &m_wal.pages()}) {
        if (const auto found = overlay->constFind(number); found != overlay->cend()) {
            bytes = *found;
        }
    }
    m_used.insert(number);
    m_reach = (qint64{number} - 1) * m_pageSize;
    noteChildren(number, bytes);
    return bytes;
}

void DatabasePages::fetch(std::vector<quint32> numbers) {
    std::ranges::sort(numbers);
    std::vector<ByteRange> ranges;
    for (const quint32 number : numbers) {
        const qint64 offset = (qint64{number} - 1) * m_pageSize;
        if (isAtHand(number) || m_error) {
            continue;
        }
        if (ranges.empty() || offset - ranges.back().offset - ranges.back().length > kWidestGapBytes) {
            ranges.push_back(uncached(m_path, offset, 0));
        }
        ranges.back().length = offset + m_pageSize - ranges.back().offset;
    }
    if (ranges.empty()) {
        return;
    }
    const std::vector<Result<QByteArray>> answers = m_source->read(ranges);
    for (std::size_t index = 0; index < ranges.size(); ++index) {
        if (!answers[index]) {
            m_error = answers[index].error();
            return;
        }
        const QByteArray& bytes = *answers[index];
        for (qint64 offset = 0; offset < ranges[index].length; offset += m_pageSize) {
            const auto number = static_cast<quint32>((ranges[index].offset + offset) / m_pageSize + 1);
            if (!m_pages.contains(number)) {
                const bool isWhole = offset + m_pageSize <= bytes.size();
                m_pages.insert(number, {bytes, isWhole ? QByteArrayView(bytes).sliced(offset, m_pageSize)
                                                       : QByteArrayView()});
            }
        }
    }
}

void DatabasePages::noteChildren(quint32 number, QByteArrayView page) {
    constexpr char kInnerPageOfTable = 5;
    constexpr qsizetype kPageHeaderBytes = 12;
    const qsizetype start = number == 1 ? kDatabaseHeaderBytes : 0;
    if (page.size() < start + kPageHeaderBytes || page[start] != kInnerPageOfTable) {
        return;
    }
    const qsizetype cells = qFromBigEndian<quint16>(page.data() + start + 3);
    if (start + kPageHeaderBytes + 2 * cells > page.size()) {
        return;
    }
    auto next = qFromBigEndian<quint32>(page.data() + start + 8);
    for (qsizetype cell = cells - 1; cell >= 0; --cell) {
        const qsizetype at = qFromBigEndian<quint16>(page.data() + start + kPageHeaderBytes + 2 * cell);
        if (at + 4 <= page.size()) {
            const auto child = qFromBigEndian<quint32>(page.data() + at);
            m_nextSibling.insert(child, std::exchange(next, child));
        }
    }
}

} // namespace stepwatch
