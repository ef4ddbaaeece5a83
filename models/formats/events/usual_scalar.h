#pragma once

#include "models/store/point.h"

#include <QtEndian>

#include <bit>
#include <string>
#include <string_view>

namespace stepwatch {

/// Reads the record that PyTorch and tensorboardX write for one scalar of a known tag, by comparing bytes. It
/// is most of every large log, and parsing it takes several times as long.
class UsualScalar {
public:
    /// Matches nothing.
    UsualScalar() = default;

    explicit UsualScalar(std::string_view tag) {
        constexpr std::size_t kLongestTag = 118; // so that every length is one byte
        if (tag.size() <= kLongestTag) {
            const auto length = [&tag](std::size_t more) { return static_cast<char>(tag.size() + more); };
            m_beforeValue = {'\x2a', length(9), '\x0a', length(7), '\x0a', length(0)};
            m_beforeValue.append(tag) += '\x15';
        }
    }

    /// False if the payload is anything but the wall time, the step and this tag's value.
    [[gnu::always_inline]] bool read(std::string_view payload, Point& point) const {
        constexpr std::size_t kStepAt = 10;
        constexpr std::size_t kMostStepBytes = 9;
        const std::size_t stepBytes = payload.size() - kStepAt - m_beforeValue.size() - sizeof(float);
        if (m_beforeValue.empty() || stepBytes - 1 >= kMostStepBytes || payload[0] != '\x09' ||
            payload[kStepAt - 1] != '\x10' || !startsValue(payload.data() + kStepAt + stepBytes)) {
            return false;
        }
        quint64 step = 0;
        for (std::size_t index = 0; index < stepBytes; ++index) {
            const auto byte = static_cast<quint8>(payload[kStepAt + index]);
            if ((byte >= 0x80) != (index + 1 < stepBytes)) {
                return false;
            }
            step |= quint64{byte & 0x7fU} << (7 * index);
        }
        point.step = static_cast<qint64>(step);
        point.wallTime = std::bit_cast<double>(qFromLittleEndian<quint64>(&payload[1]));
        point.value =
            std::bit_cast<float>(qFromLittleEndian<quint32>(&payload[payload.size() - sizeof(float)]));
        return true;
    }

private:
    /// By words, the last of which overlaps the one before: a call of memcmp would cost as much as all the
    /// rest.
    bool startsValue(const char* bytes) const {
        if (m_beforeValue.size() < sizeof(quint64)) {
            return m_beforeValue == std::string_view(bytes, m_beforeValue.size());
        }
        const auto differenceAt = [&](std::size_t at) {
            return qFromUnaligned<quint64>(bytes + at) ^ qFromUnaligned<quint64>(&m_beforeValue[at]);
        };
        const std::size_t last = m_beforeValue.size() - sizeof(quint64);
        quint64 difference = differenceAt(last);
        for (std::size_t at = 0; at < last; at += sizeof(quint64)) {
            difference |= differenceAt(at);
        }
        return difference == 0;
    }

    std::string m_beforeValue;
};

} // namespace stepwatch
