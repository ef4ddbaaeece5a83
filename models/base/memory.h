#pragma once

#include <cstddef>

namespace stepwatch {

/// Starts bringing memory into the processor's cache, without waiting for it.
template <class Item>
void prefetch(const Item* items, std::size_t count = 1) {
    constexpr std::size_t kLineSize = 64;
    const auto* bytes = reinterpret_cast<const char*>(items);
    for (std::size_t offset = 0; offset < count * sizeof(Item); offset += kLineSize) {
        __builtin_prefetch(bytes + offset);
    }
    asm volatile(""); // or GCC sees a function without effect, and drops its calls
}

} // namespace stepwatch
