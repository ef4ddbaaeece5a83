#include "models/sources/source.h"

namespace stepwatch {

Entry Source::examineOne(const QString& path) const {
    return std::move(examine({path}).front());
}

Result<Listing> Source::listOne(const QString& folder) const {
    return std::move(list({folder}).front());
}

Result<QByteArray> Source::readOne(const ByteRange& range) const {
    return std::move(read({&range, 1}).front());
}

} // namespace stepwatch
