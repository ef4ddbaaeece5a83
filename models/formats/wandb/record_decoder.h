#pragma once

#include "models/formats/format.h"

#include <QCoreApplication>

#include <string>

namespace stepwatch::wandb {

/// A `.wandb` file is a header and then chunks: `u32 checksum | u16 length | u8 type | data`. No chunk
/// crosses the end of a block, so a record may come in several.
constexpr std::string_view kFileStart = ":W&B\xE1\xBE";
constexpr qint64 kFileHeaderBytes = 7;
constexpr qint64 kChunkHeaderBytes = 7;
constexpr qint64 kBlockBytes = 32'768;
constexpr qint64 kLargestRecordMegabytes = 64;

enum class ChunkType : quint8 { Whole = 1, First, Middle, Last };

/// Of a chunk's type and data.
quint32 chunkChecksum(std::string_view typeAndData);

/// Where a record's byte lies in the file, if its first chunk begins at `recordOffset`.
qint64 offsetInFile(qint64 recordOffset, qint64 offsetInRecord);

/// Takes the headers of further chunks out of a stretch of one record, which lies at `offset` in the file.
std::string withoutChunkHeaders(std::string_view bytes, qint64 offset);

/// Puts the records of a file together, and passes over damage.
class RecordDecoder : public Decoder {
    Q_DECLARE_TR_FUNCTIONS(WandbFile)

public:
    /// What a file is taken for if it lacks the header.
    enum class WithoutHeader { Damaged, Foreign };

    explicit RecordDecoder(WithoutHeader withoutHeader) : m_withoutHeader(withoutHeader) {}

    Progress decode(std::string_view bytes, qint64 offset) final;
    bool isForeign() const final { return m_isForeign; }

protected:
    /// May throw protozero's exceptions, which count as damage.
    virtual void addRecord(std::string_view record) = 0;

    /// These two are about the record that is being added.
    qint64 recordOffset() const { return m_recordOffset; }
    void reportRecord(const QString& cause) {
        reportDamage({m_recordOffset, m_recordEnd - m_recordOffset, cause});
    }

private:
    void checkHeader(std::string_view header);
    /// Returns how far `bytes` are known to be damaged. It ends the search if a sound chunk follows there.
    qint64 searchChunk(std::string_view bytes, qint64 offset);
    void addChunk(ChunkType type, std::string_view data, qint64 offset);
    void dropParts(const QString& cause);
    void finishRecord(std::string_view record);

    const WithoutHeader m_withoutHeader;
    bool m_isForeign = false;
    bool m_isSearching = false;
    /// Of the record whose last chunk is yet to come.
    std::optional<std::string> m_parts;
    qint64 m_recordOffset = 0;
    qint64 m_recordEnd = 0;
};

} // namespace stepwatch::wandb
