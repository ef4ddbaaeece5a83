#include "models/formats/events/records.h"

#include "models/base/checksum.h"

#include <QtEndian>

#include <array>
#include <bit>

#ifdef __x86_64__
#include <nmmintrin.h>
#endif

namespace stepwatch::records {
namespace {

constexpr quint32 masked(quint32 crc) {
    return std::rotr(crc, 15) + 0xa282'ead8U;
}

#ifdef __x86_64__
[[gnu::target("sse4.2")]] quint32 crcByInstruction(std::string_view bytes) {
    quint64 wide = ~0U;
    for (; bytes.size() >= sizeof wide; bytes.remove_prefix(sizeof wide)) {
        wide = _mm_crc32_u64(wide, qFromUnaligned<quint64>(&bytes.front()));
    }
    auto crc = static_cast<quint32>(wide);
    if (bytes.size() >= sizeof crc) {
        crc = _mm_crc32_u32(crc, qFromUnaligned<quint32>(&bytes.front()));
        bytes.remove_prefix(sizeof crc);
    }
    for (const char byte : bytes) {
        crc = _mm_crc32_u8(crc, static_cast<quint8>(byte));
    }
    return ~crc;
}

[[gnu::target("sse4.2"), gnu::flatten]] std::size_t leadingVerifiedByInstruction(Column column) {
    std::size_t index = 0;
    while (index < column.count &&
           qFromLittleEndian<quint32>(column[index].end()) == masked(crcByInstruction(column[index]))) {
        ++index;
    }
    return index;
}
#endif

quint32 crcOf(std::string_view bytes) {
#ifdef __x86_64__
    // ISA-L is made for long buffers: on a scalar's record it takes about twice as long.
    if (bytes.size() < 128 && __builtin_cpu_supports("sse4.2")) {
        return crcByInstruction(bytes);
    }
#endif
    return crc32c(bytes);
}

bool isHeader(const char* bytes) {
    const auto length = qFromLittleEndian<quint64>(bytes);
    const auto checksum = qFromLittleEndian<quint32>(bytes + sizeof length);
    if (length < kChecksumsOfShortLengths.size()) {
        return checksum == kChecksumsOfShortLengths[length];
    }
    return length <= kLargestPayload && checksum == maskedChecksum({bytes, sizeof length});
}

} // namespace

const std::array<quint32, 512> kChecksumsOfShortLengths = [] {
    std::array<quint32, 512> checksums{};
    for (std::size_t length = 0; length < checksums.size(); ++length) {
        std::array<char, sizeof(quint64)> bytes{};
        qToLittleEndian<quint64>(length, bytes.data());
        checksums[length] = maskedChecksum({bytes.data(), bytes.size()});
    }
    return checksums;
}();

quint32 maskedChecksum(std::string_view bytes) {
    return masked(crcOf(bytes));
}

std::size_t leadingIntact(const Column& column) {
    std::size_t index = 0;
#ifdef __x86_64__
    index = __builtin_cpu_supports("sse4.2") ? leadingVerifiedByInstruction(column) : 0;
#endif
    while (index < column.count && isIntact(column[index])) {
        ++index;
    }
    return index;
}

Record first(std::string_view bytes) {
    if (bytes.size() < kHeaderBytes) {
        return {Record::State::Unfinished};
    }
    if (!isHeader(&bytes.front())) {
        return {Record::State::BadHeader};
    }
    const auto length = qFromLittleEndian<quint64>(bytes.data());
    const std::size_t size = kHeaderBytes + length + kFooterBytes;
    if (bytes.size() < size) {
        return {Record::State::Unfinished, size};
    }
    const std::string_view payload(bytes.data() + kHeaderBytes, length);
    return {isIntact(payload) ? Record::State::Whole : Record::State::BadPayload, size, payload};
}

std::size_t distanceToNextHeader(std::string_view bytes) {
    std::size_t distance = 1;
    while (distance + kHeaderBytes <= bytes.size() && !isHeader(bytes.data() + distance)) {
        ++distance;
    }
    return distance;
}

} // namespace stepwatch::records
