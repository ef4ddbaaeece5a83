#pragma once

#include "models/formats/events/wire.h"
#include "models/formats/wandb/json_spans.h"

#include <QString>

namespace stepwatch::wandb {

/// Keys that lie deeper, or are longer with those above them, are left out.
constexpr int kDeepestKey = 32;
constexpr std::size_t kLongestKey = 2000;

inline QString fromUtf8(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// W&B writes a value as JSON, or since 0.31 in a field of its type, if it is asked to.
struct Value {
    std::optional<double> number;
    /// Empty if it came typed.
    std::string_view json;
    std::string_view typedText;

    static Value ofJson(std::string_view spelled) { return {json::numberOf(spelled), spelled}; }

    bool isObject() const { return json.starts_with('{'); }
    /// Empty if it is of another kind.
    std::string text() const { return json::textOf(json).value_or(std::string(typedText)); }
};

/// One key and its value, in a row of the history, the config or the machine's readings. It points into its
/// record.
struct Item {
    /// The fields that name the key, as they were written. They tell keys apart without being parsed.
    std::string_view keyFields;
    Value value;

    /// Inline, since it is the loader's innermost loop.
    static Item parse(std::string_view message);

    /// The names that lead to the value, from the outermost.
    std::vector<std::string_view> path() const {
        std::vector<std::string_view> names = wire::all(keyFields, 2);
        return names.empty() ? std::vector{wire::last(keyFields, 1)} : names;
    }
};

inline Item Item::parse(std::string_view message) {
    Item item;
    for (wire::Reader fields = wire::reader(message); fields.next();) {
        switch (fields.tag_and_type()) {
        case wire::bytes(1):
        case wire::bytes(2):
            fields.skip();
            item.keyFields = message.substr(0, message.size() - fields.length());
            break;
        case wire::bytes(8):
        case wire::bytes(16):
            item.value = Value::ofJson(wire::view(fields));
            break;
        case wire::varint(5):
            item.value = {static_cast<double>(fields.get_sint64())};
            break;
        case wire::fixed64(6):
            item.value = {fields.get_double()};
            break;
        case wire::bytes(7):
            item.value = {.typedText = wire::view(fields)};
            break;
        default:
            fields.skip();
        }
    }
    return item;
}

} // namespace stepwatch::wandb
