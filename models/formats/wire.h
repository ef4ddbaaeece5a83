#pragma once

#include <protozero/pbf_reader.hpp>

#include <string_view>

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

} // namespace stepwatch::wire
