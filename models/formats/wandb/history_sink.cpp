#include "models/formats/wandb/history_sink.h"

#include "models/formats/shape/epoch_axis.h"
#include "models/formats/wandb/row_payloads.h"

#include <limits>

namespace stepwatch::wandb {

bool HistorySink::addRow(std::string_view history, std::string_view record, qint64 recordOffset) {
    const Row& row = m_rows.read(history);
    advanceTo(row);
    for (const Leaf& leaf : row.leaves) {
        Key& key = *leaf.key;
        if (!leaf.value.number || key.isWandbsOwn()) {
            continue;
        }
        const std::optional<qint64> declaredStep = m_stepMetrics.stepOf(metricOf(key));
        if (key.series == nullptr) [[unlikely]] {
            key.series = &startSeries(key, declaredStep);
        }
        key.series->add({declaredStep.value_or(m_step), m_rowTime, *leaf.value.number}, m_setting.fileNumber);
    }
    for (const MediaObject& object : row.media) {
        std::optional<LocatedPayload> payload =
            locatePayload(object, m_setting.logPath, record, recordOffset);
        if (payload && !object.key->isWandbsOwn()) {
            payload->ref.step =
                m_stepMetrics.stepOf(m_stepMetrics.named(object.key->dotted)).value_or(m_step);
            payload->ref.wallTime = isKnownTime(m_rowTime) ? m_rowTime : 0;
            m_run.payloads(seriesKeyOf(*object.key), *payload->kind).add(std::move(payload->ref));
        }
    }
    return !row.isIncomplete;
}

void HistorySink::advanceTo(const Row& row) {
    ++m_step; // The rows of W&B's shared mode have no step.
    m_rowTime = std::numeric_limits<double>::quiet_NaN();
    for (const Leaf& leaf : row.leaves) {
        const std::optional<qint64> step = leaf.value.number ? toStep(*leaf.value.number) : std::nullopt;
        if (!step) {
            continue;
        }
        metricOf(*leaf.key).latest = step;
        if (const std::string_view tag = leaf.key->tag; tag == "_step") {
            m_step = *step;
        } else if (tag == "_timestamp" && isKnownTime(*leaf.value.number)) {
            m_rowTime = m_latestTime = *leaf.value.number;
        }
    }
    m_firstStep = m_firstStep.value_or(m_step);
}

StepMetrics::Metric& HistorySink::metricOf(Key& key) {
    if (key.metric == nullptr) [[unlikely]] {
        key.metric = &m_stepMetrics.named(key.dotted);
    }
    return *key.metric;
}

SeriesBuilder& HistorySink::startSeries(const Key& key, std::optional<qint64> declaredStep) {
    SeriesBuilder& series = m_run.scalars(seriesKeyOf(key));
    // Offline, W&B counts from 0 again though the training goes on.
    if (m_setting.isResumed && (declaredStep ? declaredStep : m_firstStep) == 0) {
        series.noteRepeatingSteps();
    }
    return series;
}

SeriesKey HistorySink::seriesKeyOf(const Key& key) const {
    SeriesKey seriesKey = m_setting.key;
    seriesKey.tag = fromUtf8(key.tag);
    return seriesKey;
}

} // namespace stepwatch::wandb
