#pragma once

#include <memory>
#include <optional>

namespace stepwatch {

/// For a large value that is often absent and often copied. Copies share it until one is changed.
template <class T>
class SharedOptional {
public:
    SharedOptional() = default;
    SharedOptional(std::nullopt_t /*none*/) {}
    SharedOptional(T value) : m_value(std::make_shared<T>(std::move(value))) {}

    explicit operator bool() const { return operator->() != nullptr; }
    const T& operator*() const { return *m_value; }
    const T* operator->() const { return m_value.get(); }

    /// For changing it. It begins as a copy of the present value, if there is one.
    T& edit() { return *(m_value = m_value ? std::make_shared<T>(*m_value) : std::make_shared<T>()); }

    bool operator==(const SharedOptional& other) const {
        return m_value == other.m_value || (m_value && other.m_value && *m_value == *other.m_value);
    }

private:
    std::shared_ptr<T> m_value;
};

} // namespace stepwatch
