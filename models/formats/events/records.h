#pragma once

#include <QtEndian>
#include <QtGlobal>

#include <array>
#include <string_view>

/// The framing of event files: `u64 length | u32 checksum of the length | payload | u32 checksum of the
/// payload`.
namespace stepwatch::records {

constexpr std::size_t kHeaderBytes = 12;
constexpr std::size_t kFooterBytes = 4;
/// Protobuf's own limit.
constexpr quint64 kLargestPayload = 0x7fff'ffff;
/// What smdebug writes in place of every payload checksum.
constexpr quint32 kSmdebugFooter = 0x062d'c0b3;

quint32 maskedChecksum(std::string_view bytes);

/// Most records are short, so the checksums of their lengths are looked up.
extern const std::array<quint32, 512> kChecksumsOfShortLengths;

/// Of the record at the start of `bytes`, if it is short, whole and has a valid header. Else empty.
inline std::string_view shortPayload(std::string_view bytes) {
    if (bytes.size() < kHeaderBytes) {
        return {};
    }
    const auto length = qFromLittleEndian<quint64>(bytes.data());
    const bool isValid =
        length < kChecksumsOfShortLengths.size() && kHeaderBytes + length + kFooterBytes <= bytes.size() &&
        qFromLittleEndian<quint32>(bytes.data() + sizeof length) == kChecksumsOfShortLengths[length];
    return isValid ? std::string_view(bytes.data() + kHeaderBytes, length) : std::string_view();
}

/// For a payload that its footer follows.
inline bool isIntact(std::string_view payload) {
    const auto footer = qFromLittleEndian<quint32>(payload.data() + payload.size());
    return footer == kSmdebugFooter || footer == maskedChecksum(payload);
}

/// Payloads of one length at even distances, each followed by its footer.
struct Column {
    const char* first;
    std::size_t payloadBytes;
    std::size_t stride;
    std::size_t count;

    std::string_view operator[](std::size_t index) const { return {first + index * stride, payloadBytes}; }
};

/// How many are intact before the first that is not.
std::size_t leadingIntact(const Column& column);

struct Record {
    enum class State { Whole, Unfinished, BadHeader, BadPayload };

    State state;
    /// Header and footer included; 0 until there is a valid header.
    std::size_t size = 0;
    std::string_view payload;
};

/// The record at the start of `bytes`. A length is never trusted before its checksum.
Record first(std::string_view bytes);

/// How far the next valid header is from the start of `bytes`, or where too few bytes are left to tell.
std::size_t distanceToNextHeader(std::string_view bytes);

} // namespace stepwatch::records
