#include "models/formats/events/usual_record.h"

#include "models/formats/events/wire.h"

namespace stepwatch {

UsualRecord::UsualRecord(std::string_view payload, std::span<const Scalar> scalars) {
    // The fields must be the time, the step unless that is 0, and one summary.
    wire::Reader fields = wire::reader(payload);
    const auto pass = [&fields](uint32_t field) {
        wire::Reader ahead = fields;
        if (!ahead.next() || ahead.tag_and_type() != field) {
            return false;
        }
        ahead.skip();
        fields = ahead;
        return true;
    };
    const bool hasTime = pass(wire::fixed64(1));
    pass(wire::varint(2));
    const std::string_view summary = payload.substr(payload.size() - fields.length());
    if (!hasTime || !pass(wire::bytes(5)) || fields.length() > 0 || summary.size() < sizeof(quint64)) {
        return;
    }
    m_summaryBytes = summary.size();
    std::string mask(summary.size(), '\xff');
    for (const auto& [series, bytes] : scalars) {
        const auto offset = static_cast<quint32>(bytes.data() - summary.data());
        m_places.push_back({series, offset, bytes.size() == sizeof(double)});
        mask.replace(offset, bytes.size(), bytes.size(), '\0');
    }
    for (std::size_t next = 0; next < summary.size(); next += sizeof(quint64)) {
        const std::size_t at = std::min(next, summary.size() - sizeof(quint64));
        m_words.push_back({qFromUnaligned<quint64>(&summary[at]), qFromUnaligned<quint64>(&mask[at])});
    }
}

void UsualRecord::markFixedBits(std::span<char> mask) const {
    const std::span<char> summary = mask.last(m_summaryBytes);
    mask[0] = mask[kStepAt - 1] = '\xff';
    std::fill(mask.begin() + kStepAt, summary.begin(), '\x80');
    std::ranges::fill(summary, '\xff');
    std::ranges::fill(
        summary.subspan(m_places[0].offset, m_places[0].isDouble ? sizeof(double) : sizeof(float)), '\0');
}

void UsualRecord::addColumn(records::Column column, int fileNumber) const {
    const Place place = m_places[0];
    const std::size_t summaryAt = column.payloadBytes - m_summaryBytes;
    place.series->addEach(column.count, fileNumber, [=](std::size_t index) {
        const char* payload = column[index].data();
        quint64 step = 0;
        for (std::size_t at = summaryAt; at > kStepAt; --at) {
            step = step << 7 | (payload[at - 1] & 0x7fU);
        }
        return Point{static_cast<qint64>(step),
                     std::bit_cast<double>(qFromLittleEndian<quint64>(payload + 1)),
                     place.valueIn(payload + summaryAt)};
    });
}

} // namespace stepwatch
