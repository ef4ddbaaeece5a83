#include "models/formats/events/tensor_head.h"

#include "models/formats/events/event_proto.h"
#include "models/formats/events/records.h"
#include "models/formats/events/wire.h"

namespace stepwatch {

namespace {

/// Goes down through messages whose ends may be missing.
class Descent {
public:
    Descent(std::string_view bytes, std::size_t position) : m_bytes(bytes), m_position(position) {}

    struct Entered {
        /// The fields in front of it.
        std::string_view before;
        std::size_t end;
    };

    Entered enter(uint32_t field) {
        const char* const begin = m_bytes.data() + m_position;
        for (wire::Reader reader = wire::reader(m_bytes.substr(m_position));; reader.skip()) {
            const char* const fieldStart = reader.data().data();
            if (!reader.next()) {
                throw protozero::end_of_buffer_exception();
            }
            if (reader.tag_and_type() == wire::bytes(field)) {
                const char* cursor = reader.data().data();
                const quint64 length = protozero::decode_varint(&cursor, m_bytes.data() + m_bytes.size());
                m_position = cursor - m_bytes.data();
                return {{begin, fieldStart}, m_position + std::min(length, records::kLargestPayload)};
            }
        }
    }

    std::size_t position() const { return m_position; }

private:
    std::string_view m_bytes;
    std::size_t m_position;
};

} // namespace

std::optional<TensorHead> parseTensorHead(std::string_view start) try {
    const std::size_t size = records::first(start).size;
    if (size == 0) {
        return std::nullopt;
    }
    Descent descent(start, records::kHeaderBytes);
    const auto summary = descent.enter(5);
    const auto value = descent.enter(1);
    const auto tensor = descent.enter(8);
    const auto content = descent.enter(4);
    if (summary.end != size - records::kFooterBytes || value.end != summary.end || tensor.end > value.end ||
        content.end != tensor.end) {
        return std::nullopt;
    }
    proto::Event event;
    proto::parseEvent(summary.before, event);
    return TensorHead{event.wallTime,
                      event.step,
                      std::string(wire::last(tensor.before, 1)),
                      std::string(content.before),
                      static_cast<qint64>(descent.position()),
                      static_cast<qint64>(content.end - descent.position()),
                      static_cast<qint64>(size)};
} catch (const protozero::exception&) {
    return std::nullopt;
}

} // namespace stepwatch
