#pragma once

#include "models/sources/source.h"

namespace stepwatch {

/// This machine's file system. Files are opened by name for each read and only ever for reading.
class LocalSource : public Source {
public:
    SourceTraits traits() const override { return {.hasIdentities = true, .notifies = true}; }
    std::vector<Entry> examine(const QStringList& paths, const std::stop_token& stop = {}) const override;
    std::vector<Result<Listing>> list(const QStringList& folders,
                                      const std::stop_token& stop = {}) const override;
    std::vector<Result<QByteArray>> read(std::span<const ByteRange> ranges,
                                         const std::stop_token& stop = {}) const override;
    std::unique_ptr<ChangeNotifier> createNotifier() const override;
};

} // namespace stepwatch
