#pragma once

#include "models/formats/sqlite/store_follower.h"
#include "models/watch/file_reader.h"

#include <QDeadlineTimer>

namespace stepwatch {

/// Follows a tracker's SQLite database. Each page tells which is needed next, so its StoreFollower reads from
/// the source by itself, and this class only decides when.
class DatabaseReader : public FileReader {
public:
    DatabaseReader(FoundFile file, RunContext& run);

    void update(FoundFile now) override;
    void lookAgain(Occasion occasion) override;
    Request request() const override;
    Outcome accept(std::span<const Result<QByteArray>> answers) override;
    Outcome withdraw() override;
    std::unique_ptr<FileReader> restarted() const override;
    bool isForeign() const override { return !m_store.isStore(); }
    Fault fault() const override;
    QStringList problems() const override;
    bool holdsUpLoading() const override;

private:
    void noteChange();
    /// Returns whether the `-wal` or the `-journal` has changed since the last call.
    bool examineSideFiles();
    void chooseState();

    StoreFollower m_store;
    std::vector<Entry> m_sideFiles;
    bool m_isDue = true;
    /// Keeps a store that is costly to read from being read all the time.
    QDeadlineTimer m_pause;
    /// A file's time is too coarse to show every commit, so it is read once more after it has come to rest.
    std::optional<QDeadlineTimer> m_lastLook;
    /// It has changed since rows had to be skipped, as a copy does that is still under way.
    bool m_mayBeRepaired = false;
    /// Damage can hide the last row from a search, so that the file seems rewritten at every read.
    int m_restartsAtRest = 0;
    int m_disturbedReads = 0;
    std::optional<Error> m_error;
};

} // namespace stepwatch
