#pragma once

#include "models/watch/changes.h"

#include <chrono>

namespace stepwatch {

class CacheFolder;

/// What the readers of one run's files share.
struct RunContext {
    ReadingHints hints;
    /// See SourceTraits::hasIdentities.
    bool hasIdentities = false;
    const Source* source = nullptr;
    bool isLaunched = false;
    /// Known only for a launched run. For any other, only the age of a file can tell.
    std::optional<bool> isWriterAtWork;
    std::unique_ptr<RunBuilder> builder = std::make_unique<RunBuilder>();
    int nextFileNumber = 0;
    /// Null if there is none.
    CacheFolder* cache = nullptr;
};

/// Knows how far one file has been read, and what to read next. Its RunReader sends the requests of many
/// files in one batch, and hands the answers back. One thread at a time uses it.
///
/// The kinds are StreamReader, DocumentReader, IndexedReader, WholeFileReader and DatabaseReader.
class FileReader {
public:
    /// About what one request asks for.
    static constexpr qint64 kChunkBytes = qint64{256} * 1024;

    enum class State {
        HasWork,
        Idle,        ///< nothing is to be done until the file changes or is tried again
        AwaitsRest,  ///< it waits for time to pass, as for a row without a line end to come to rest
        AwaitsIndex, ///< an index is about to be written, which will make it cheaper to read
    };

    /// Why a file that has not changed may be worth another look.
    enum class Occasion { Visit, Retry, Reconnection };

    enum class Outcome {
        Unchanged,
        Advanced,
        Rewritten, ///< what was read no longer holds, so the whole run has to be read again
    };

    enum class Fault { None, Damaged, Unreadable };

    struct Request {
        std::vector<ByteRange> ranges;
        /// It reaches the end of the file as that was last seen.
        bool isLast = true;
    };

    /// `run` must outlive it.
    FileReader(FoundFile file, RunContext& run);
    virtual ~FileReader() = default;
    Q_DISABLE_COPY_MOVE(FileReader)

    /// A listing has shown that the file has changed.
    virtual void update(FoundFile file) = 0;
    virtual void lookAgain(Occasion occasion) = 0;
    /// At least one range. accept() takes the answers.
    virtual Request request() const = 0;
    virtual Outcome accept(std::span<const Result<QByteArray>> answers) = 0;
    /// The file is gone, and the reader is about to be destroyed.
    virtual Outcome withdraw() = 0;
    /// Its run is about to be published.
    virtual void endVisit() {}
    /// A reader of the same file that has read nothing yet.
    virtual std::unique_ptr<FileReader> restarted() const = 0;

    /// It has given nothing, and has turned out not to be what its name promised.
    virtual bool isForeign() const = 0;
    virtual Fault fault() const { return Fault::None; }
    virtual QStringList problems() const { return {}; }
    /// See Decoder::report.
    virtual std::shared_ptr<const FileReport> report() const { return nullptr; }
    /// Whether an IndexedReader could still take its place.
    virtual bool canUseIndex() const { return false; }
    /// It has nothing to read now, but the first load is not complete without what it waits for.
    virtual bool holdsUpLoading() const { return false; }

    const FoundFile& file() const { return m_file; }
    State state() const { return m_state; }
    bool hasWork() const { return m_state == State::HasWork; }
    qint64 bytesDone() const { return hasWork() ? std::min(m_offset, m_file.entry.size) : m_file.entry.size; }
    /// Leaves the file alone until its next update.
    void postpone() { m_state = State::Idle; }
    /// Leaves the file alone until the next visit. False if it has been still for so long that no index will
    /// come.
    bool awaitIndex();

protected:
    RunContext& run() const { return m_run; }
    /// For the file's format. Each call takes a new file number.
    LogFile logFile() const;
    void setState(State state) { m_state = state; }
    /// Takes the file as it is now, which has just been written to.
    void setFile(FoundFile file);
    bool hasBeenStillFor(std::chrono::milliseconds span) const;
    /// Everything before it has been read.
    qint64 offset() const { return m_offset; }
    void setOffset(qint64 offset) { m_offset = offset; }

private:
    RunContext& m_run;
    FoundFile m_file;
    State m_state = State::HasWork;
    qint64 m_offset = 0;
    /// When the file last changed, in milliseconds of the steady clock.
    qint64 m_changedMs;
};

} // namespace stepwatch
