#include "models/tensors/payload_loader.h"

namespace stepwatch {

namespace {

constexpr qsizetype kCachedBuckets = 200'000;

} // namespace

PayloadLoader::PayloadLoader(QObject* parent)
    : QObject(parent), m_task(std::bind_front(&PayloadLoader::finish, this)), m_cache(kCachedBuckets) {}

void PayloadLoader::request(const TensorQuery& query) {
    m_wanted = query.identity();
    if (const PayloadSummary* cached = m_cache.object(m_wanted)) {
        cancel();
        emit loaded(*cached);
        return;
    }
    m_task.restart([query](const std::stop_token& stop) {
        if (const TensorAddress& address = query.address;
            address.isHistogram && address.ref && !query.other) {
            return summarizeHistogram(*address.source, *address.ref);
        }
        return query.open().and_then([&stop](const TensorValues& values) { return summarize(values, stop); });
    });
}

void PayloadLoader::finish(const Result<PayloadSummary>& summary) {
    if (summary) {
        m_cache.insert(m_wanted, new PayloadSummary(*summary), std::ssize(summary->distribution.buckets) + 1);
        emit loaded(*summary);
    } else {
        emit failed(summary.error().message);
    }
}

} // namespace stepwatch
