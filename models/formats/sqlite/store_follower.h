#pragma once

#include "models/formats/sqlite/store_kind.h"

namespace stepwatch {

/// Reads a tracker's database a portion at a time, and goes on as it grows. Blocks; one thread at a time uses
/// it.
///
/// It takes no lock, so a commit may fall into a portion. Trying until none does would starve beside a busy
/// writer. So it then reads the portion once more, and takes the rows up to where the two differ. A row could
/// be missed only through a page that was read before its last rows came, and the second read has those.
class StoreFollower {
    Q_DECLARE_TR_FUNCTIONS(StoreFollower)

public:
    /// Of a table that is read whole. Further rows are left out.
    static constexpr qint64 kMostTableMegabytes = 64;

    struct Progress {
        bool hasNews = false;
        /// Further rows are there now.
        bool hasMore = false;
        /// The file changed while it was read, so it needs another look.
        bool wasDisturbed = false;
        /// What was read no longer holds. Only a new follower, with a new RunBuilder, can go on.
        bool isRewritten = false;
    };

    /// `file.source` must be set.
    StoreFollower(LogFile file, RunBuilder& run);

    Result<Progress> advance();

    /// It has tables of a kind that is known.
    bool isStore() const { return m_kind != nullptr; }
    /// It has been read to its end at least once, or is known not to be a store.
    bool hasLoaded() const { return m_hasLoaded; }
    /// Rows were passed over that a repaired file would have.
    bool hasGaps() const;
    QStringList problems() const;
    const DatabasePages& pages() const { return m_pages; }

private:
    /// One read of the file.
    struct Portion {
        const StoreKind* kind = nullptr;
        QString schemaError;
        /// By table. Nothing for one that was not read, or is in doubt.
        std::vector<std::optional<TableRead>> tables;
        /// No commit fell into it.
        bool isSound = true;
    };

    struct TableState {
        /// Of a table that grows: its last row that was decoded. Each read begins there, to check it.
        std::optional<qint64> lastId;
        /// Of that row, or of all rows of any other table.
        std::optional<std::size_t> fingerprint;
        bool hasGaps = false;
        bool isTooLarge = false;
        qint64 skippedRows = 0;
        qint64 firstSkippedId = 0;
    };

    Result<Portion> readPortion();
    static void keepWhatAgrees(Portion& second, const Portion& first);
    void takeWhole(std::size_t table, const TableRead& read, Progress& progress);
    void takeGrowth(std::size_t table, const TableRead& read, Progress& progress);

    LogFile m_file;
    RunBuilder& m_run;
    DatabasePages m_pages;
    const StoreKind* m_kind = nullptr;
    std::unique_ptr<StoreDecoder> m_decoder;
    std::vector<TableState> m_tables;
    QString m_schemaError;
    /// False between the portions of a long read, which leave out the tables that are read whole.
    bool m_readsAllTables = true;
    bool m_hasLoaded = false;
};

} // namespace stepwatch
