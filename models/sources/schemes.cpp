#include "models/sources/schemes.h"

#include "models/base/tr.h"

#include <map>

namespace stepwatch {
namespace {

/// Written only before main(), so any thread may read it. Never destroyed, since detached threads may outlive
/// main().
std::map<QString, Scheme>& registeredSchemes() {
    static auto* const schemes = new std::map<QString, Scheme>;
    return *schemes;
}

class FailingSource : public Source {
public:
    explicit FailingSource(Error error) : m_error(std::move(error)) {}

    std::vector<Entry> examine(const QStringList& paths, const std::stop_token& /*stop*/) const override {
        return std::vector<Entry>(paths.size(), {.error = m_error});
    }
    std::vector<Result<Listing>> list(const QStringList& folders,
                                      const std::stop_token& /*stop*/) const override {
        return std::vector<Result<Listing>>(folders.size(), failure(m_error));
    }
    std::vector<Result<QByteArray>> read(std::span<const ByteRange> ranges,
                                         const std::stop_token& /*stop*/) const override {
        return std::vector<Result<QByteArray>>(ranges.size(), failure(m_error));
    }
    Result<> connect() const override { return failure(m_error); }

private:
    Error m_error;
};

} // namespace

SchemeRegistration::SchemeRegistration(const Scheme& scheme) {
    if (!registeredSchemes().emplace(scheme.name, scheme).second) {
        qFatal("Two sources have the scheme %s", qPrintable(scheme.name));
    }
}

std::vector<Scheme> browsableSchemes() {
    std::vector<Scheme> schemes;
    for (const auto& [name, scheme] : registeredSchemes()) {
        if (scheme.browsing.title != nullptr) {
            schemes.push_back(scheme);
        }
    }
    std::ranges::sort(schemes, {}, [](const Scheme& scheme) { return scheme.browsing.rank; });
    return schemes;
}

Result<> checkScheme(const Location& location) {
    if (registeredSchemes().contains(location.scheme())) {
        return {};
    }
    return failure(
        Tr::tr("Cannot open %1: Stepwatch does not support the scheme “%2”. Give a path on this "
               "machine, host:/path for one that SSH reaches, s3://bucket/path or gs://bucket/path.")
            .arg(location.toString(), location.scheme()));
}

std::shared_ptr<const Source> sourceFor(const Location& location) {
    if (const Result<> known = checkScheme(location); !known) {
        return std::make_shared<FailingSource>(known.error());
    }
    return registeredSchemes().at(location.scheme()).create(location);
}

std::shared_ptr<const Source> sourceForWatching(const Location& root) {
    const auto scheme = registeredSchemes().find(root.scheme());
    return scheme != registeredSchemes().end() && scheme->second.createForWatching != nullptr
               ? scheme->second.createForWatching(root)
               : sourceFor(root);
}

} // namespace stepwatch
