#include "models/formats/events/event_proto.h"

#include "models/formats/events/wire.h"

#include <charconv>

namespace stepwatch::proto {
namespace {

void parseValue(std::string_view message, Value& value) {
    for (wire::Reader reader = wire::reader(message); reader.next();) {
        switch (reader.tag_and_type()) {
        case wire::bytes(1):
            value.tag = wire::view(reader);
            break;
        case wire::fixed32(2):
            value.holds = Value::Holds::SimpleValue;
            value.simpleValue = reader.get_float();
            value.body = message.substr(message.size() - reader.length() - sizeof(float), sizeof(float));
            break;
        case wire::bytes(4):
            value.holds = Value::Holds::Image;
            value.body = wire::view(reader);
            break;
        case wire::bytes(5):
            value.holds = Value::Holds::Histogram;
            value.body = wire::view(reader);
            break;
        case wire::bytes(6):
            value.holds = Value::Holds::Audio;
            value.body = wire::view(reader);
            break;
        case wire::bytes(8):
            value.holds = Value::Holds::Tensor;
            value.body = wire::view(reader);
            break;
        case wire::bytes(9):
            value.metadata = wire::view(reader);
            break;
        default:
            reader.skip();
        }
    }
}

std::optional<qint64> decimal(std::string_view text) {
    qint64 number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

void parsePluginData(std::string_view message, Metadata& metadata) {
    std::string_view name;
    std::string_view content;
    for (wire::Reader reader = wire::reader(message); reader.next();) {
        if (reader.tag_and_type() == wire::bytes(1)) {
            name = wire::view(reader);
        } else if (reader.tag_and_type() == wire::bytes(2)) {
            content = wire::view(reader);
        } else {
            reader.skip();
        }
    }
    if (name == "mode_step") {
        metadata.modeStep = decimal(content);
    } else if (name == "train_step") {
        metadata.trainStep = decimal(content);
    } else if (name == "mode") {
        const qint64 number = decimal(content).value_or(0);
        const bool known = number >= qint64(Mode::Train) && number <= qint64(Mode::Global);
        metadata.mode = known ? static_cast<Mode>(number) : Mode::Global;
    } else {
        metadata.plugin = name;
        metadata.content = content;
    }
}

QVariant parseHparamValue(std::string_view message) {
    for (wire::Reader reader = wire::reader(message); reader.next();) {
        switch (reader.tag_and_type()) {
        case wire::fixed64(2):
            return reader.get_double();
        case wire::bytes(3):
            return QString::fromUtf8(wire::view(reader));
        case wire::varint(4):
            return reader.get_uint64() != 0;
        default:
            reader.skip();
        }
    }
    return {};
}

} // namespace

// Flattened because this is the innermost loop of loading, and protozero's helpers are too large for the
// compiler to inline by itself.
[[gnu::flatten]] void parseEvent(std::string_view payload, Event& event) {
    event.wallTime = 0;
    event.step = 0;
    event.values.clear();
    for (wire::Reader reader = wire::reader(payload); reader.next();) {
        switch (reader.tag_and_type()) {
        case wire::fixed64(1):
            event.wallTime = reader.get_double();
            break;
        case wire::varint(2):
            event.step = reader.get_int64();
            break;
        case wire::bytes(5):
            for (wire::Reader summary = reader.get_message();
                 summary.next(1, protozero::pbf_wire_type::length_delimited);) {
                parseValue(wire::view(summary), event.values.emplace_back());
            }
            break;
        default:
            reader.skip();
        }
    }
}

Metadata parseMetadata(std::string_view message) {
    Metadata metadata;
    for (wire::Reader reader = wire::reader(message);
         reader.next(1, protozero::pbf_wire_type::length_delimited);) {
        parsePluginData(wire::view(reader), metadata);
    }
    return metadata;
}

QVariantMap parseHparams(std::string_view content) {
    QVariantMap values;
    for (const std::string_view entry : wire::all(wire::last(content, 3), 1)) {
        values.insert(QString::fromUtf8(wire::last(entry, 1)), parseHparamValue(wire::last(entry, 2)));
    }
    return values;
}

} // namespace stepwatch::proto
