#pragma once

#include <QString>

#include <tl/expected.hpp>

namespace stepwatch {

/// A value, or a translated sentence that names what failed and where.
template <class T = void>
using Result = tl::expected<T, QString>;

inline tl::unexpected<QString> failure(QString message) {
    return tl::unexpected<QString>(std::move(message));
}

} // namespace stepwatch
