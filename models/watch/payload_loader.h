#pragma once

#include "models/formats/payload.h"
#include "models/sources/source.h"

#include <QCache>
#include <QFutureWatcher>

namespace stepwatch {

/// Reads the payload that someone is looking at, off the main thread. While one read is under way only the
/// newest request waits, so dragging a slider never builds a queue.
class PayloadLoader : public QObject {
    Q_OBJECT

public:
    explicit PayloadLoader(QObject* parent = nullptr);

    /// `loaded` or `failed` follows, at once if the answer is cached.
    void request(const std::shared_ptr<const Source>& source, const PayloadRef& ref, PayloadKind kind);
    /// Nothing follows for earlier requests.
    void cancel();
    bool isBusy() const { return m_inFlight.has_value(); }

signals:
    void loaded(const stepwatch::PayloadSummary& summary);
    void failed(const QString& message);

private:
    struct Request {
        std::shared_ptr<const Source> source;
        PayloadRef ref;
        PayloadKind kind;
    };

    void startWaiting();
    void finish();

    std::optional<Request> m_waiting;
    std::optional<PayloadRef> m_inFlight;
    bool m_inFlightIsWanted = false;
    QFutureWatcher<Result<PayloadSummary>> m_watcher;
    QCache<QString, PayloadSummary> m_cache;
};

} // namespace stepwatch
