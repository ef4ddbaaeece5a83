#pragma once

#include "models/watch/cache/cached_log.h"
#include "models/watch/decoding_reader.h"

namespace stepwatch {

/// Reads a log from front to back, and goes on as it grows.
///
/// It also has to know whether the file is still the one that it read. Names, inodes and sizes cannot tell:
/// rsync swaps the inode and keeps the content, and a new writer keeps the inode and swaps the content. So it
/// remembers the last bytes that it used, and checksums of the first bytes and of damaged stretches, and
/// reads those again with the new bytes.
class StreamReader : public DecodingReader {
public:
    StreamReader(FoundFile file, RunContext& run);

    void update(FoundFile now) override;
    void lookAgain(Occasion occasion) override;
    Request request() const override;
    void endVisit() override;
    std::unique_ptr<FileReader> restarted() const override;
    bool canUseIndex() const override { return offset() == 0; }
    /// The first load waits for the last row of a file that was never seen to grow.
    bool holdsUpLoading() const override {
        return state() == State::AwaitsRest && !m_hasGrown && !awaitsLineEnd();
    }

private:
    /// Whether the bytes that were read are still in the file. A later value overrides an earlier one.
    enum class Content { Checked, Unchecked, Replaced };

    /// What lies just before the offset.
    enum class Position {
        AfterItem,
        AfterSkippedBytes, ///< the decoder passed over a large item, and another is likely to follow
        AfterUnendedLine,  ///< a row was taken without its line end, so only a line end may follow
    };

    /// Bytes that were read, as they were then.
    struct CheckedRange {
        qint64 offset;
        qint64 length;
        std::size_t checksum;
        ByteRange::Use use = ByteRange::Use::Once;
    };

    void begin(const LogFile& log) override;
    Outcome decode(std::span<const Result<QByteArray>> answers) override;
    /// `start` is the file's first piece. False if the cache does not have the file.
    bool restoreFromCache(std::string_view start);
    bool isComparing() const { return m_cache && m_cache->uncompared().first < m_cache->uncompared().second; }
    /// Whether the listing alone shows that the file is not the one that was read.
    bool isReplacedBy(const Entry& now) const;
    bool stillHolds(std::span<const Result<QByteArray>> answers) const;
    void checkAndRead(Content content);
    qint64 nextLength() const;
    bool nextRequestIsLast() const { return offset() + nextLength() >= file().entry.size; }
    /// Whether a last line without its end is left alone however whole it seems, since the file is live.
    bool awaitsLineEnd() const;
    bool isAtRest() const;
    /// Offers the decoder what is left at the end of the file. Returns how much of it was used.
    qint64 offerRest(std::string_view rest, qint64 restOffset);
    void addCheckedRanges(std::string_view fresh, qint64 consumed);

    Content m_content = Content::Checked;
    Position m_position = Position::AfterItem;
    /// The size of the unfinished item at the offset, if the decoder knows it.
    qint64 m_wanted = 0;
    /// Read again in front of every chunk, so that not even a swap between two chunks goes unnoticed.
    QByteArray m_lastBytes;
    std::vector<CheckedRange> m_checkedRanges;
    /// Null for a log that is not cached.
    std::unique_ptr<CachedLog> m_cache;
    bool m_hasAskedCache = false;
    bool m_hasGrown = false;
    /// The user has asked for that, or the writer has been seen to pause within a line.
    bool m_distrustsLastLine;
};

} // namespace stepwatch
