#pragma once

#include "models/watch/outline.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

namespace stepwatch {

/// How far one file has been read, and whether it is still the file that was read.
///
/// Names, inodes and sizes cannot tell: rsync swaps the inode and keeps the content, and a new writer keeps
/// the inode and swaps the content. So the tail remembers checksums of the first bytes, of the last ones it
/// used and of damaged stretches, and reads those again with the new bytes.
class FileTail {
    Q_DECLARE_TR_FUNCTIONS(FileTail)

public:
    static constexpr qint64 kChunkBytes = qint64{256} * 1024;

    enum class Outcome { Unchanged, Advanced, Rewritten };

    explicit FileTail(FoundFile file);

    const FoundFile& file() const { return m_file; }
    void update(FoundFile file);
    /// Forgets what was read.
    void restart();
    /// Whether its writer is still at work, for the file of a launched run. Else only its age can tell.
    void setWriterAtWork(std::optional<bool> isAtWork) { m_isWriterAtWork = isAtWork; }
    /// Asks for another look at a file that is damaged or could not be read. False if it is neither.
    bool retry();

    /// Whether it ends in a row without a line end, which counts once the file has come to rest.
    bool awaitsRest() const { return m_awaitsRest; }
    /// The same, for a file that was never seen to grow: the first load waits for that.
    bool holdsUpLoading() const { return m_awaitsRest && !m_hasGrown && !awaitsLineEnd(); }
    void retryIfAtRest();
    /// Leaves the file alone until its next update.
    void postpone() { m_hasWork = m_awaitsRest = false; }

    /// Goes on where the lack of a link stopped it.
    void resume();
    /// Whether nothing of it has been read, nor has been planned.
    bool isUntouched() const { return m_offset == 0 && !m_outline; }
    /// Leaves the file alone for now, unless it has been still for so long that no index will come.
    bool awaitIndex();
    bool awaitsIndex() const { return m_awaitsIndex; }
    void setOutline(Outline outline) { m_outline = std::make_unique<Outline>(std::move(outline)); }

    bool hasWork() const { return m_hasWork; }
    bool hasDecoder() const { return m_decoder != nullptr; }
    bool isDocument() const { return m_file.format->recognise != nullptr; }
    bool isForeign() const {
        return m_decoder ? m_decoder->isForeign() : isDocument() && m_listedAs.isEmpty();
    }
    bool isDamaged() const { return m_decoder && !isForeign() && m_decoder->damagedPlaces() > 0; }
    void start(int fileNumber, const ReadingHints& hints, RunBuilder& run);

    /// What to read next; `accept` takes the answers.
    std::vector<ByteRange> requests() const;
    /// Whether the next request reaches the end of the file as last seen.
    bool nextRequestIsLast() const;
    /// In place of start() and accept(), for a Document.
    Outcome acceptDocument(const Result<QByteArray>& start, RunBuilder& run);
    Outcome accept(std::span<const Result<QByteArray>> answers);

    qint64 bytesDone() const { return m_hasWork ? std::min(m_offset, m_file.entry.size) : m_file.entry.size; }
    bool isUnreadable() const { return !m_error.isEmpty(); }
    bool hasProblems() const;
    QStringList problems() const;

private:
    struct Witness {
        qint64 offset;
        qint64 length;
        std::size_t checksum;
        ByteRange::Use use = ByteRange::Use::Once;
    };

    qint64 nextLength() const;
    /// Whether a last line without its end is left alone however whole it seems, since the file is live.
    bool awaitsLineEnd() const;
    bool isAtRest() const { return m_restsAt.hasExpired() && !awaitsLineEnd(); }
    Outcome acceptOutlined(std::span<const Result<QByteArray>> answers);
    /// Returns how much of it was used.
    qint64 offerRest(std::string_view rest, qint64 offset);
    void addWitnesses(std::string_view fresh, qint64 consumed);

    FoundFile m_file;
    std::unique_ptr<Decoder> m_decoder;
    qint64 m_offset = 0;
    qint64 m_wanted = 0;
    /// Read again in front of every chunk, so that not even a swap between two chunks goes unnoticed.
    QByteArray m_lastBytes;
    std::vector<Witness> m_witnesses;
    QString m_error;
    bool m_hasWork = true;
    bool m_witnessesAreDue = false;
    bool m_isReplaced = false;
    QDeadlineTimer m_restsAt;
    QDeadlineTimer m_liveUntil;
    std::optional<bool> m_isWriterAtWork;
    /// The reader has asked for that, or the writer has been seen to pause within a line.
    bool m_distrustsLastLine = false;
    QDeadlineTimer m_indexLapsesAt;
    std::unique_ptr<Outline> m_outline;
    bool m_awaitsIndex = false;
    /// The path under which the run lists it as a Document.
    QString m_listedAs;
    /// The decoder passed over bytes at its last turn.
    bool m_isPassing = false;
    bool m_hasGrown = false;
    bool m_awaitsRest = false;
    /// The last row was taken without its line end, so anything else that follows shows that it was cut.
    bool m_owesLineEnd = false;
};

} // namespace stepwatch
