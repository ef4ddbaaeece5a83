#pragma once

#include "models/base/background_task.h"
#include "models/formats/payloads/payload_summary.h"
#include "models/tensors/tensor_address.h"

#include <QCache>

namespace stepwatch {

/// Summarises the payload that someone is looking at, off the main thread. Only the newest request counts, so
/// dragging a slider never builds a queue.
class PayloadLoader : public QObject {
    Q_OBJECT

public:
    explicit PayloadLoader(QObject* parent = nullptr);

    /// `loaded` or `failed` follows, at once if the answer is cached.
    void request(const TensorQuery& query);
    /// Nothing follows for earlier requests.
    void cancel() { m_task.cancel(); }
    bool isBusy() const { return m_task.isBusy(); }

signals:
    void loaded(const stepwatch::PayloadSummary& summary);
    void failed(const QString& message);

private:
    void finish(const Result<PayloadSummary>& summary);

    BackgroundTask<Result<PayloadSummary>> m_task;
    QString m_wanted;
    QCache<QString, PayloadSummary> m_cache;
};

} // namespace stepwatch
