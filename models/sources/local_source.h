#pragma once

#include "models/sources/source.h"

namespace stepwatch {

/// This machine's file system. Files are opened by name for each read and only ever for reading.
class LocalSource : public Source {
public:
    std::vector<Entry> examine(const QStringList& paths) const override;
    std::vector<Result<Listing>> list(const QStringList& folders) const override;
    std::vector<Result<QByteArray>> read(std::span<const ByteRange> ranges) const override;
    std::unique_ptr<ChangeNotifier> createNotifier() const override;
};

} // namespace stepwatch
