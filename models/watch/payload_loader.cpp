#include "models/watch/payload_loader.h"

#include "models/base/background.h"

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr qsizetype kCachedBuckets = 200'000;

/// The wall time tells apart what a rewritten file holds at the same place.
QString cacheKey(const PayloadRef& ref) {
    return u"%1 %2 %3 "_s.arg(ref.offset).arg(ref.valueIndex).arg(ref.wallTime, 0, 'f', 6) + ref.file;
}

} // namespace

PayloadLoader::PayloadLoader(QObject* parent) : QObject(parent), m_cache(kCachedBuckets) {
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &PayloadLoader::finish);
}

void PayloadLoader::request(const std::shared_ptr<const Source>& source, const PayloadRef& ref,
                            PayloadKind kind) {
    if (const PayloadSummary* cached = m_cache.object(cacheKey(ref))) {
        cancel();
        emit loaded(*cached);
        return;
    }
    m_waiting = Request{source, ref, kind};
    if (!m_inFlight) {
        startWaiting();
    }
}

void PayloadLoader::cancel() {
    m_waiting.reset();
    m_inFlightIsWanted = false;
}

void PayloadLoader::startWaiting() {
    const Request request = *std::exchange(m_waiting, std::nullopt);
    m_inFlight = request.ref;
    m_inFlightIsWanted = true;
    m_watcher.setFuture(QtConcurrent::run(
        &waitingPool(), [request] { return readPayload(*request.source, request.ref, request.kind); }));
}

void PayloadLoader::finish() {
    const PayloadRef ref = *std::exchange(m_inFlight, std::nullopt);
    const Result<PayloadSummary> summary = m_watcher.result();
    const bool isWanted = m_inFlightIsWanted;
    if (summary) {
        m_cache.insert(cacheKey(ref), new PayloadSummary(*summary),
                       std::ssize(summary->distribution.buckets) + 1);
    }
    if (m_waiting) {
        startWaiting();
    }
    if (isWanted && summary) {
        emit loaded(*summary);
    } else if (isWanted) {
        emit failed(summary.error());
    }
}

} // namespace stepwatch
