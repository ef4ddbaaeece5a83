#pragma once

#include "models/sources/forwarding_source.h"

namespace stepwatch {

/// Adds one stop token to every call that is made through it. So all the work on one root can be stopped,
/// although most of the code that does it knows of no token.
class StoppableSource : public ForwardingSource {
public:
    StoppableSource(std::shared_ptr<const Source> source, std::stop_token stop);

    std::vector<Entry> examine(const QStringList& paths, const std::stop_token& stop) const override;
    std::vector<Result<Listing>> list(const QStringList& folders, const std::stop_token& stop) const override;
    std::vector<Result<QByteArray>> read(std::span<const ByteRange> ranges,
                                         const std::stop_token& stop) const override;
    QString expanded(const QString& path, const std::stop_token& stop) const override;

private:
    const std::stop_token m_stop;
};

} // namespace stepwatch
