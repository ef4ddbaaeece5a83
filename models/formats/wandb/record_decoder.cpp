#include "models/formats/wandb/record_decoder.h"

#include "models/base/tr.h"

#include <QtEndian>

#include <isa-l/crc.h>
#include <protozero/exception.hpp>

#include <algorithm>

namespace stepwatch::wandb {
namespace {

constexpr char kNewestVersion = 1;

struct Chunk {
    enum class State { Sound, Padding, Unfinished, Damaged };

    State state;
    /// With its header.
    qint64 size = 0;
    ChunkType type = ChunkType::Whole;
};

qint64 leftInBlock(qint64 offset) {
    return kBlockBytes - offset % kBlockBytes;
}

Chunk firstChunk(std::string_view bytes, qint64 offset) {
    const qint64 room = leftInBlock(offset);
    if (room < kChunkHeaderBytes) {
        return {std::ssize(bytes) < room ? Chunk::State::Unfinished : Chunk::State::Padding, room};
    }
    if (std::ssize(bytes) < kChunkHeaderBytes) {
        return {Chunk::State::Unfinished};
    }
    constexpr std::size_t kTypeAt = kChunkHeaderBytes - 1;
    const qint64 size = kChunkHeaderBytes + qFromLittleEndian<quint16>(&bytes[sizeof(quint32)]);
    const auto type = static_cast<ChunkType>(bytes[kTypeAt]);
    if (size > room || type < ChunkType::Whole || type > ChunkType::Last) {
        return {Chunk::State::Damaged};
    }
    if (std::ssize(bytes) < size) {
        return {Chunk::State::Unfinished};
    }
    const bool isSound =
        qFromLittleEndian<quint32>(&bytes.front()) == chunkChecksum(bytes.substr(kTypeAt, size - kTypeAt));
    return {isSound ? Chunk::State::Sound : Chunk::State::Damaged, size, type};
}

} // namespace

quint32 chunkChecksum(std::string_view typeAndData) {
    return crc32_gzip_refl(0, reinterpret_cast<const unsigned char*>(typeAndData.data()), typeAndData.size());
}

qint64 offsetInFile(qint64 recordOffset, qint64 offsetInRecord) {
    const qint64 pastFirstChunk = offsetInRecord - (leftInBlock(recordOffset) - kChunkHeaderBytes);
    const qint64 furtherChunks =
        pastFirstChunk < 0 ? 0 : 1 + pastFirstChunk / (kBlockBytes - kChunkHeaderBytes);
    return recordOffset + offsetInRecord + (1 + furtherChunks) * kChunkHeaderBytes;
}

std::string withoutChunkHeaders(std::string_view bytes, qint64 offset) {
    std::string data;
    for (std::size_t place = 0; place < bytes.size();) {
        const qint64 length = leftInBlock(offset + static_cast<qint64>(place));
        data += bytes.substr(place, length);
        place += length + kChunkHeaderBytes;
    }
    return data;
}

Decoder::Progress RecordDecoder::decode(std::string_view bytes, qint64 offset) {
    qint64 used = 0;
    if (offset == 0) {
        if (std::ssize(bytes) < kFileHeaderBytes) {
            return {};
        }
        checkHeader(bytes);
        used = kFileHeaderBytes;
    }
    while (!m_isForeign) {
        if (m_isSearching) {
            used += searchChunk(bytes.substr(used), offset + used);
            if (m_isSearching) {
                break;
            }
        }
        const Chunk chunk = firstChunk(bytes.substr(used), offset + used);
        if (chunk.state == Chunk::State::Sound) [[likely]] {
            addChunk(chunk.type, bytes.substr(used + kChunkHeaderBytes, chunk.size - kChunkHeaderBytes),
                     offset + used);
        } else if (chunk.state == Chunk::State::Unfinished) {
            break;
        }
        m_isSearching = chunk.state == Chunk::State::Damaged;
        used += m_isSearching ? 0 : chunk.size;
    }
    return {used};
}

void RecordDecoder::checkHeader(std::string_view header) {
    if (!header.starts_with(kFileStart)) {
        m_isForeign = m_withoutHeader == WithoutHeader::Foreign;
        reportDamage({0, kFileHeaderBytes, tr("it does not begin as a file of W&B does")});
    } else if (static_cast<quint8>(header[kFileStart.size()]) > kNewestVersion) {
        reportDamage({0, kFileHeaderBytes, tr("a newer W&B has written it, so some values may be missing")});
    }
}

qint64 RecordDecoder::searchChunk(std::string_view bytes, qint64 offset) {
    // What runs past the end may be a chunk that is being written, so the next search begins there. But it
    // may as well be damage that looks like a header, so a sound chunk beyond it wins.
    qint64 damaged = std::ssize(bytes);
    for (qint64 place = 0; place < std::ssize(bytes) && m_isSearching; ++place) {
        const Chunk::State state = firstChunk(bytes.substr(place), offset + place).state;
        if (state == Chunk::State::Sound) {
            damaged = place;
            m_isSearching = false;
        } else if (state == Chunk::State::Unfinished) {
            damaged = std::min(damaged, place);
        }
    }
    if (damaged > 0) {
        const QString cause = tr("a checksum does not match");
        dropParts(cause);
        reportDamage({offset, damaged, cause});
    }
    return damaged;
}

void RecordDecoder::addChunk(ChunkType type, std::string_view data, qint64 offset) {
    const bool beginsRecord = type == ChunkType::Whole || type == ChunkType::First;
    if (beginsRecord && m_parts) [[unlikely]] {
        dropParts(tr("a part of the record is missing"));
    }
    if (beginsRecord || !m_parts) {
        m_recordOffset = offset;
    }
    m_recordEnd = offset + kChunkHeaderBytes + std::ssize(data);
    if (type == ChunkType::Whole) [[likely]] {
        finishRecord(data);
    } else if (type == ChunkType::First) {
        m_parts = data;
    } else if (!m_parts) {
        reportRecord(tr("a part of the record is missing"));
    } else if (std::ssize(m_parts->append(data)) > kLargestRecordMegabytes << 20) {
        dropParts(tr("the record is larger than the limit of %1 MB").arg(kLargestRecordMegabytes));
    } else if (type == ChunkType::Last) {
        finishRecord(*m_parts);
        m_parts.reset();
    }
}

void RecordDecoder::dropParts(const QString& cause) {
    if (m_parts) {
        m_parts.reset();
        reportRecord(cause);
    }
}

void RecordDecoder::finishRecord(std::string_view record) try {
    addRecord(record);
} catch (const protozero::exception&) {
    reportRecord(Tr::tr("the record is not valid"));
}

} // namespace stepwatch::wandb
