#include "models/sources/mirror/byte_cache.h"

#include "models/platform/file_names.h"

#include <QDate>

namespace stepwatch {
namespace {

constexpr qint64 kPieceBytes = qint64{256} * 1024;
constexpr qint64 kNoteDays = 90;

constexpr const char* kSchema = R"(
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    PRAGMA journal_size_limit = 8388608;
    CREATE TABLE IF NOT EXISTS files (id INTEGER PRIMARY KEY, path BLOB UNIQUE, size, modified, inode, day);
    CREATE INDEX IF NOT EXISTS files_by_use ON files (day, modified);
    CREATE TABLE IF NOT EXISTS pieces (id INTEGER PRIMARY KEY, file INTEGER, start, stop, bytes);
    CREATE INDEX IF NOT EXISTS pieces_by_place ON pieces (file, start, stop);
    CREATE TRIGGER IF NOT EXISTS last_piece_goes AFTER DELETE ON pieces
        WHEN NOT EXISTS (SELECT 1 FROM pieces WHERE file = old.file)
        BEGIN DELETE FROM files WHERE id = old.file; END;
    CREATE TABLE IF NOT EXISTS notes (key BLOB PRIMARY KEY, day, bytes);
)";
constexpr const char* kDropFile = "DELETE FROM pieces WHERE file = (SELECT id FROM files WHERE path = ?)";

qint64 today() {
    return QDate::currentDate().toJulianDay();
}

} // namespace

ByteCache::Stamp ByteCache::Stamp::of(const Entry& entry) {
    return {entry.size, entry.modifiedNs,
            static_cast<qint64>(entry.contentTag != 0 ? entry.contentTag : entry.identity.second)};
}

qint64 ByteCache::usualLimit() {
    const int megabytes = qEnvironmentVariableIntValue("STEPWATCH_CACHE_MB");
    return qint64{megabytes > 0 ? megabytes : 2000} * 1'000'000;
}

ByteCache::ByteCache(const QString& file, qint64 limitBytes, QString server)
    : m_database(file, kSchema), m_limitBytes(limitBytes), m_server(std::move(server)) {
    m_database.run("DELETE FROM notes WHERE day < ?", {today() - kNoteDays});
}

QByteArray ByteCache::keyOf(const QString& path) const {
    return encodeFileName(m_server.isEmpty() ? path : m_server + u' ' + path);
}

std::optional<ByteCache::Known> ByteCache::known(const QString& path) {
    const std::scoped_lock lock(m_mutex);
    const std::vector<Database::Row> rows =
        m_database.run("SELECT size, modified, inode, (SELECT stop FROM pieces WHERE file = files.id ORDER "
                       "BY start DESC LIMIT 1), "
                       "day, id FROM files WHERE path = ?",
                       {keyOf(path)});
    if (rows.empty()) {
        return std::nullopt;
    }
    const Database::Row& row = rows.front();
    if (row.number(4) != today()) {
        m_database.run("UPDATE files SET day = ? WHERE id = ?", {today(), row.number(5)});
    }
    return Known{{row.number(0), row.number(1), row.number(2)}, row.number(3)};
}

std::vector<Database::Row> ByteCache::piecesIn(const ByteRange& range) {
    return m_database.run(
        "SELECT start, bytes FROM pieces WHERE file = (SELECT id FROM files WHERE path = ?) "
        "AND start > ? AND start < ? AND stop > ? ORDER BY start",
        {keyOf(range.path), range.offset - kPieceBytes, range.offset + range.length, range.offset});
}

QByteArray ByteCache::read(const ByteRange& range) {
    const std::scoped_lock lock(m_mutex);
    QByteArray bytes;
    for (const Database::Row& piece : piecesIn(range)) {
        const qint64 within = range.offset + bytes.size() - piece.number(0);
        if (within < 0) {
            break;
        }
        bytes += piece.bytes(1).mid(within, range.length - bytes.size());
    }
    return bytes;
}

QSet<QString> ByteCache::store(const std::vector<Fetched>& fetched) {
    const std::scoped_lock lock(m_mutex);
    m_database.run("BEGIN IMMEDIATE");
    QSet<QString> refuted;
    for (const Fetched& one : fetched) {
        if (!agrees(one)) {
            refuted.insert(one.range.path);
            m_database.run(kDropFile, {keyOf(one.range.path)});
        }
    }
    for (const Fetched& one : fetched) {
        if (!one.bytes.isEmpty() && one.bytes.size() <= m_limitBytes / 2) {
            add(one);
        }
    }
    makeRoom();
    m_database.run("COMMIT");
    return refuted;
}

bool ByteCache::agrees(const Fetched& fetched) {
    const ByteRange& range = fetched.range;
    return std::ranges::all_of(piecesIn(range), [&](const Database::Row& piece) {
        const qint64 start = std::max(piece.number(0), range.offset);
        const QByteArray kept =
            piece.bytes(1).mid(start - piece.number(0), range.offset + range.length - start);
        return kept == fetched.bytes.mid(start - range.offset, kept.size());
    });
}

void ByteCache::add(const Fetched& fetched) {
    const qint64 file = m_database.number(
        "INSERT INTO files (path, size, modified, inode, day) VALUES (?1, ?2, ?3, ?4, ?5) "
        "ON CONFLICT (path) DO UPDATE SET size = ?2, modified = ?3, inode = ?4, day = ?5 RETURNING id",
        {keyOf(fetched.range.path), fetched.stamp.size, fetched.stamp.modifiedNs, fetched.stamp.inode,
         today()});
    const qint64 begin = fetched.range.offset;
    const qint64 end = begin + fetched.bytes.size();
    const auto fill = [&](qint64 from, qint64 to) {
        for (qint64 start = from; start < to && file != 0; start += kPieceBytes) {
            const qint64 stop = std::min(start + kPieceBytes, to);
            m_database.run("INSERT INTO pieces (file, start, stop, bytes) VALUES (?, ?, ?, ?)",
                           {file, start, stop, fetched.bytes.mid(start - begin, stop - start)});
        }
    };
    // Only the gaps, so that pieces never overlap.
    qint64 covered = begin;
    for (const Database::Row& piece : piecesIn({fetched.range.path, begin, end - begin})) {
        fill(covered, piece.number(0));
        covered = std::max(covered, piece.number(0) + piece.bytes(1).size());
    }
    fill(covered, end);
}

void ByteCache::makeRoom() {
    const auto usedBytes = [this] {
        return (m_database.number("PRAGMA page_count") - m_database.number("PRAGMA freelist_count")) *
               m_database.number("PRAGMA page_size");
    };
    // The newest pieces stay, or what was fetched ahead would go before it is read.
    const qint64 spared = std::min<qint64>(m_limitBytes / 2 / kPieceBytes, 128);
    while (usedBytes() > m_limitBytes &&
           !m_database
                .run("DELETE FROM pieces WHERE id IN (SELECT pieces.id FROM files CROSS JOIN pieces ON file "
                     "= files.id "
                     "WHERE pieces.id <= (SELECT max(id) FROM pieces) - ? "
                     "ORDER BY day, modified, files.id, start DESC LIMIT 4) RETURNING id",
                     {spared})
                .empty()) {
    }
}

void ByteCache::drop(const QString& path) {
    const std::scoped_lock lock(m_mutex);
    m_database.run(kDropFile, {keyOf(path)});
}

QByteArray ByteCache::note(const QString& key) {
    const std::scoped_lock lock(m_mutex);
    const std::vector<Database::Row> rows =
        m_database.run("UPDATE notes SET day = ? WHERE key = ? RETURNING bytes", {today(), keyOf(key)});
    return rows.empty() ? QByteArray() : rows.front().bytes(0);
}

void ByteCache::setNote(const QString& key, const QByteArray& bytes) {
    const std::scoped_lock lock(m_mutex);
    m_database.run("REPLACE INTO notes VALUES (?, ?, ?)", {keyOf(key), today(), bytes});
}

} // namespace stepwatch
