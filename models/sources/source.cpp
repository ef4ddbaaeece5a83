#include "models/sources/source.h"

namespace stepwatch {

bool Source::isConnected() const {
    const std::optional<Link> now = link();
    return !now || now->isUp();
}

Entry Source::examineOne(const QString& path, const std::stop_token& stop) const {
    return std::move(examine({path}, stop).front());
}

Result<Listing> Source::listOne(const QString& folder, const std::stop_token& stop) const {
    return std::move(list({folder}, stop).front());
}

Result<QByteArray> Source::readOne(const ByteRange& range, const std::stop_token& stop) const {
    return std::move(read({&range, 1}, stop).front());
}

} // namespace stepwatch
