#pragma once

#include <memory>
#include <span>
#include <vector>

namespace stepwatch {

/// An append-only list whose copies share their storage and never see later appends.
template <class T>
class SharedList {
public:
    void append(std::span<const T> items) {
        while (!items.empty()) {
            std::vector<T> chunk;
            if (m_size % kChunkSize != 0) {
                chunk = *m_chunks.back();
                m_chunks.pop_back();
            }
            const auto added = items.first(std::min(items.size(), kChunkSize - chunk.size()));
            chunk.reserve(chunk.size() + added.size());
            chunk.insert(chunk.end(), added.begin(), added.end());
            m_chunks.push_back(std::make_shared<const std::vector<T>>(std::move(chunk)));
            m_size += added.size();
            items = items.subspan(added.size());
        }
    }

    std::size_t size() const { return m_size; }
    const T& operator[](std::size_t index) const {
        return (*m_chunks[index / kChunkSize])[index % kChunkSize];
    }

private:
    static constexpr std::size_t kChunkSize = 128;

    std::vector<std::shared_ptr<const std::vector<T>>> m_chunks;
    std::size_t m_size = 0;
};

} // namespace stepwatch
