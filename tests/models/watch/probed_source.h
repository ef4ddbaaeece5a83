#pragma once

#include "models/sources/forwarding_source.h"

#include <atomic>
#include <functional>

namespace stepwatch::test {

/// Stands in front of any source, to count what is read and to bring about faults. Tests may run as root,
/// whom permissions do not stop.
class ProbedSource : public ForwardingSource {
public:
    using ForwardingSource::ForwardingSource;

    SourceTraits traits() const override { return statedTraits; }

    std::vector<Entry> examine(const QStringList& paths, const std::stop_token& stop) const override {
        return isUnreachable ? std::vector<Entry>(paths.size(), {.error = unreachable()})
                             : inner().examine(paths, stop);
    }

    std::vector<Result<Listing>> list(const QStringList& folders,
                                      const std::stop_token& stop) const override {
        if (const Result<> allowed = beforeList(stop); !allowed) {
            return {std::size_t(folders.size()), failure(allowed.error())};
        }
        std::vector<Result<Listing>> listings = inner().list(folders, stop);
        for (qsizetype index = 0; index < folders.size(); ++index) {
            if (isUnreachable) {
                listings[index] = failure(unreachable());
            } else if (refusesOne && folders[index].endsWith("/one")) {
                listings[index] = failure("Cannot read one");
            }
        }
        return listings;
    }

    std::vector<Result<QByteArray>> read(std::span<const ByteRange> ranges,
                                         const std::stop_token& stop) const override {
        std::vector<Result<QByteArray>> contents;
        for (const ByteRange& range : ranges) {
            const Result<> allowed = isUnreachable  ? failure(unreachable())
                                     : refusesReads ? failure("Cannot read " + range.path)
                                                    : beforeRead(range, stop);
            bytesRead += allowed ? range.length : 0;
            contents.push_back(allowed.and_then([&] { return inner().readOne(range, stop); }));
        }
        return contents;
    }

    /// These three are set before the source is used.
    SourceTraits statedTraits = inner().traits();
    std::function<Result<>(const std::stop_token&)> beforeList = [](const auto&) { return Result<>(); };
    std::function<Result<>(const ByteRange&, const std::stop_token&)> beforeRead =
        [](const auto&, const auto&) { return Result<>(); };

    std::atomic<bool> isUnreachable = false;
    std::atomic<bool> refusesReads = false;
    /// To list a folder that is called `one`.
    std::atomic<bool> refusesOne = false;
    mutable std::atomic<qint64> bytesRead = 0;

private:
    static Error unreachable() { return {"No route.", Error::Code::Unreachable}; }
};

} // namespace stepwatch::test
