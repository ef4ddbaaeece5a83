#include "models/sources/stoppable_source.h"

namespace stepwatch {
namespace {

/// Gives `call` a token that is triggered as soon as one of the two is.
template <class Call>
auto withEither(const std::stop_token& first, const std::stop_token& second, const Call& call) {
    std::stop_source either;
    const auto trigger = [&either] { either.request_stop(); };
    const std::stop_callback onFirst(first, trigger);
    const std::stop_callback onSecond(second, trigger);
    return call(either.get_token());
}

} // namespace

StoppableSource::StoppableSource(std::shared_ptr<const Source> source, std::stop_token stop)
    : ForwardingSource(std::move(source)), m_stop(std::move(stop)) {}

std::vector<Entry> StoppableSource::examine(const QStringList& paths, const std::stop_token& stop) const {
    return withEither(m_stop, stop, [&](const auto& either) { return inner().examine(paths, either); });
}

std::vector<Result<Listing>> StoppableSource::list(const QStringList& folders,
                                                   const std::stop_token& stop) const {
    return withEither(m_stop, stop, [&](const auto& either) { return inner().list(folders, either); });
}

std::vector<Result<QByteArray>> StoppableSource::read(std::span<const ByteRange> ranges,
                                                      const std::stop_token& stop) const {
    return withEither(m_stop, stop, [&](const auto& either) { return inner().read(ranges, either); });
}

QString StoppableSource::expanded(const QString& path, const std::stop_token& stop) const {
    return withEither(m_stop, stop, [&](const auto& either) { return inner().expanded(path, either); });
}

} // namespace stepwatch
