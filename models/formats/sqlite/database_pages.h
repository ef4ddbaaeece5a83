#pragma once

#include "models/formats/sqlite/write_ahead_log.h"
#include "models/sources/source.h"

#include <QCoreApplication>
#include <QSet>

namespace stepwatch {

/// A private copy of those pages of an SQLite file that a query needs, as of its last commit.
///
/// SQLite itself would lock the file, which can make a training's writes fail, and would leave files beside
/// it. This only reads bytes from a Source. Without a lock the writer can change the file meanwhile, so a
/// caller brackets its queries with `begin` and `end`. Blocks; one thread at a time uses it.
class DatabasePages {
    Q_DECLARE_TR_FUNCTIONS(DatabasePages)

public:
    /// Of a `-wal` or a `-journal` file.
    static constexpr qint64 kMostSideMegabytes = 256;

    explicit DatabasePages(QString path) : m_path(std::move(path)) {}

    /// False if the file is not SQLite's. The source is used until `end`.
    Result<bool> begin(const Source& source);
    /// Drops the pages. Gives whether they were all of one commit, or the first failure to read one.
    Result<bool> end();

    qint64 pageSize() const { return m_pageSize; }
    /// Counted from 1. Valid until `end`. Short if the file ends first, or cannot be read.
    QByteArrayView page(quint32 number);
    /// The offset of the page that was asked for last.
    qint64 reach() const { return m_reach; }
    bool hasFailed() const { return m_error.has_value(); }
    /// The next pages are another table's, of which few may be needed.
    void resetReadAhead() { m_readAhead = kLeastReadAhead; }

    /// Whether a commit can change the files beside the database, and leave that as it is.
    bool dependsOnSideFiles() const { return m_dependsOnSideFiles; }
    QStringList sideFiles() const;

private:
    static constexpr std::size_t kLeastReadAhead = 8;

    /// What a commit changes. The database's header is read before and after the files beside it.
    struct Version {
        QByteArray firstHeader;
        QByteArray secondHeader;
        QByteArray journal;
        QByteArray walHeader;
        qint64 walEnd = 0;

        bool operator==(const Version&) const = default;
    };

    struct HeldPage {
        /// Keeps the bytes alive.
        QByteArray range;
        QByteArrayView bytes;
    };

    /// Also takes in what is new in the `-wal` file.
    Result<Version> readVersion();
    Result<> readWal();
    Result<QByteArray> readJournal() const;
    /// Empty if the file is missing.
    Result<QByteArray> readSideFile(const QString& path, qint64 offset, qint64 length) const;
    bool isAtHand(quint32 number) const;
    void fetch(std::vector<quint32> numbers);
    void noteChildren(quint32 number, QByteArrayView page);

    QString m_path;
    const Source* m_source = nullptr;
    Version m_version;
    qint64 m_pageSize = 0;
    qint64 m_reach = 0;
    bool m_dependsOnSideFiles = false;
    WriteAheadLog m_wal;
    QHash<quint32, QByteArray> m_journalPages;
    QHash<quint32, HeldPage> m_pages;
    /// For the pages below one of a table's inner pages: the one that a scan needs next.
    QHash<quint32, quint32> m_nextSibling;
    std::size_t m_readAhead = kLeastReadAhead;
    /// Since the last `begin`. A poll mostly needs the same ones as the poll before.
    QSet<quint32> m_used;
    std::optional<Error> m_error;
};

} // namespace stepwatch
