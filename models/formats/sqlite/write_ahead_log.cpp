#include "models/formats/sqlite/write_ahead_log.h"

#include <QtEndian>

#include <bit>

// The layout is in https://www.sqlite.org/fileformat2.html#the_write_ahead_log.
namespace stepwatch {
namespace {

constexpr quint32 kWalMagic = 0x377f0682;

quint32 walWord(QByteArrayView bytes, qsizetype offset) {
    return qFromBigEndian<quint32>(bytes.data() + offset);
}

} // namespace

WriteAheadLog::WriteAheadLog(QByteArray header) : m_header(std::move(header)) {
    if (m_header.size() < kHeaderBytes || (walWord(m_header, 0) & ~1U) != kWalMagic) {
        return;
    }
    m_checksum = continued({}, QByteArrayView(m_header).first(24));
    const quint32 pageSize = walWord(m_header, 8);
    if (m_checksum == Checksum{walWord(m_header, 24), walWord(m_header, 28)} &&
        std::has_single_bit(pageSize) && pageSize >= 512 && pageSize <= 65536) {
        m_pageSize = pageSize;
    }
}

WriteAheadLog::Checksum WriteAheadLog::continued(Checksum sum, QByteArrayView bytes) const {
    const bool isBigEndian = (walWord(m_header, 0) & 1U) != 0;
    const auto wordAt = [&](qsizetype offset) {
        return isBigEndian ? walWord(bytes, offset) : qFromLittleEndian<quint32>(bytes.data() + offset);
    };
    for (qsizetype offset = 0; offset < bytes.size(); offset += 8) {
        sum[0] += wordAt(offset) + sum[1];
        sum[1] += wordAt(offset + 4) + sum[0];
    }
    return sum;
}

bool WriteAheadLog::owns(QByteArrayView frame) const {
    return m_pageSize > 0 && frame.size() >= kFrameHeaderBytes &&
           frame.sliced(8, 8) == QByteArrayView(m_header).sliced(16, 8);
}

bool WriteAheadLog::add(QByteArrayView bytes) {
    const qint64 frameBytes = kFrameHeaderBytes + m_pageSize;
    std::vector<QByteArrayView> uncommitted;
    for (Checksum sum = m_checksum; bytes.size() >= frameBytes; bytes = bytes.sliced(frameBytes)) {
        const QByteArrayView frame = uncommitted.emplace_back(bytes.first(frameBytes));
        if (!owns(frame)) {
            return false;
        }
        sum = continued(continued(sum, frame.first(8)), frame.sliced(kFrameHeaderBytes));
        if (sum != Checksum{walWord(frame, 16), walWord(frame, 20)}) {
            return false;
        }
        if (const bool commits = walWord(frame, 4) != 0; commits) {
            for (const QByteArrayView committed : std::exchange(uncommitted, {})) {
                m_pages.insert(walWord(committed, 0), committed.sliced(kFrameHeaderBytes).toByteArray());
                m_end += frameBytes;
            }
            m_checksum = sum;
        }
    }
    return true;
}

} // namespace stepwatch
