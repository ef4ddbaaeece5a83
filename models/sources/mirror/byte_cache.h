#pragma once

#include "models/base/database.h"
#include "models/sources/source.h"

#include <QSet>

#include <mutex>

namespace stepwatch {

/// Pieces of remote files, kept on disk up to a limit and shared by all of the user's Stepwatches.
/// It makes room by the day of last use, and within a day by the file's age. Blocks; any thread may call it.
class ByteCache {
public:
    /// A file as it was when its pieces were last found true.
    struct Stamp {
        qint64 size = 0;
        qint64 modifiedNs = 0;
        /// Or its Entry::contentTag.
        qint64 inode = 0;

        static Stamp of(const Entry& entry);
        bool operator==(const Stamp&) const = default;
    };

    struct Known {
        Stamp stamp;
        /// Of the last piece.
        qint64 end = 0;
    };

    struct Fetched {
        ByteRange range;
        QByteArray bytes;
        Stamp stamp;
    };

    /// 2 GB, or STEPWATCH_CACHE_MB.
    static qint64 usualLimit();

    /// It sees only what was stored for the same Source::server().
    ByteCache(const QString& file, qint64 limitBytes, QString server = {});

    std::optional<Known> known(const QString& path);
    /// As much of the range as is there without a gap from its start.
    QByteArray read(const ByteRange& range);
    /// Returns the files whose earlier pieces disagree with these. Those pieces are dropped.
    QSet<QString> store(const std::vector<Fetched>& fetched);
    void drop(const QString& path);

    /// Small things that never make way for pieces, such as a listing. Unused ones go after three months.
    QByteArray note(const QString& key);
    void setNote(const QString& key, const QByteArray& bytes);

private:
    QByteArray keyOf(const QString& path) const;
    std::vector<Database::Row> piecesIn(const ByteRange& range);
    bool agrees(const Fetched& fetched);
    void add(const Fetched& fetched);
    void makeRoom();

    std::mutex m_mutex;
    Database m_database;
    qint64 m_limitBytes;
    const QString m_server;
};

} // namespace stepwatch
