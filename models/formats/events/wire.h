#pragma once

#include <protozero/pbf_reader.hpp>

#include <string_view>
#include <vector>

/// Shorthand for protozero. Fields are matched by number *and* wire type, since its getters trust the caller.
namespace stepwatch::wire {

using Reader = protozero::pbf_reader;

constexpr uint32_t varint(uint32_t field) {
    return protozero::tag_and_type(field, protozero::pbf_wire_type::varint);
}
constexpr uint32_t fixed32(uint32_t field) {
    return protozero::tag_and_type(field, protozero::pbf_wire_type::fixed32);
}
constexpr uint32_t fixed64(uint32_t field) {
    return protozero::tag_and_type(field, protozero::pbf_wire_type::fixed64);
}
constexpr uint32_t bytes(uint32_t field) {
    return protozero::tag_and_type(field, protozero::pbf_wire_type::length_delimited);
}

inline Reader reader(std::string_view message) {
    return {message.data(), message.size()};
}

inline std::string_view view(Reader& reader) {
    const protozero::data_view field = reader.get_view();
    return {field.data(), field.size()};
}

/// Every string or message that has this field number.
inline std::vector<std::string_view> all(std::string_view message, uint32_t field) {
    std::vector<std::string_view> found;
    for (Reader fields = reader(message); fields.next(field, protozero::pbf_wire_type::length_delimited);) {
        found.push_back(view(fields));
    }
    return found;
}

/// Empty if there is none.
inline std::string_view last(std::string_view message, uint32_t field) {
    const std::vector<std::string_view> found = all(message, field);
    return found.empty() ? std::string_view() : found.back();
}

} // namespace stepwatch::wire
