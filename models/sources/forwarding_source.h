#pragma once

#include "models/sources/source.h"

namespace stepwatch {

/// Passes every call on to another source. A wrapper derives from it and overrides what it changes.
class ForwardingSource : public Source {
public:
    explicit ForwardingSource(std::shared_ptr<const Source> inner) : m_inner(std::move(inner)) {}

    SourceTraits traits() const override { return m_inner->traits(); }
    std::vector<Entry> examine(const QStringList& paths, const std::stop_token& stop) const override {
        return m_inner->examine(paths, stop);
    }
    std::vector<Result<Listing>> list(const QStringList& folders,
                                      const std::stop_token& stop) const override {
        return m_inner->list(folders, stop);
    }
    std::vector<Result<QByteArray>> read(std::span<const ByteRange> ranges,
                                         const std::stop_token& stop) const override {
        return m_inner->read(ranges, stop);
    }
    QString expanded(const QString& path, const std::stop_token& stop) const override {
        return m_inner->expanded(path, stop);
    }
    QString server() const override { return m_inner->server(); }
    std::unique_ptr<ChangeNotifier> createNotifier() const override { return m_inner->createNotifier(); }
    std::optional<Link> link() const override { return m_inner->link(); }
    Result<> connect() const override { return m_inner->connect(); }
    void retryNow() const override { m_inner->retryNow(); }

protected:
    const Source& inner() const { return *m_inner; }

private:
    const std::shared_ptr<const Source> m_inner;
};

} // namespace stepwatch
