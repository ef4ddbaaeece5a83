#include "models/store/run_builder.h"

namespace stepwatch {

void SeriesBuilder::noteNewFile(qint64 firstStep, int fileNumber) {
    m_newestFile = fileNumber;
    const std::size_t count = m_series.size() + m_staged.size();
    if (count > 0 && firstStep < (m_staged.empty() ? m_series[count - 1] : m_staged.back()).step) {
        m_series.startBranch(count);
    }
}

void SeriesBuilder::pack() {
    m_series.append(m_staged);
    m_staged.clear();
}

SeriesPtr SeriesBuilder::publish() {
    pack();
    m_staged.shrink_to_fit(); // an idle run should hold nothing but its points
    if (m_series.size() != (m_published ? m_published->size() : 0)) {
        m_published = std::make_shared<const ScalarSeries>(m_series);
    }
    return m_published;
}

std::shared_ptr<const SharedList<PayloadRef>> PayloadBuilder::publish() {
    if (!m_staged.empty()) {
        auto grown = m_published ? *m_published : SharedList<PayloadRef>();
        grown.append(std::exchange(m_staged, {}));
        m_published = std::make_shared<const SharedList<PayloadRef>>(std::move(grown));
    }
    return m_published;
}

void RunBuilder::nameDevice(const QString& host, const QString& device, const QString& name) {
    if (m_deviceNames.value({host, device}) != name) {
        m_deviceNames.insert({host, device}, name);
    }
}

void RunBuilder::setGpuNote(const QString& host, const QString& note) {
    m_gpuNotes.insert(host, note);
}

std::shared_ptr<const RunData> RunBuilder::publish() {
    auto data = std::make_shared<RunData>();
    data->scalars.reserve(m_scalars.inOrder.size());
    for (auto* entry : m_scalars.inOrder) {
        if (SeriesPtr series = entry->second.publish()) {
            data->scalars.push_back({entry->first, std::move(series)});
        }
    }
    for (auto* entry : m_payloads.inOrder) {
        if (auto refs = entry->second.publish()) {
            data->payloads.push_back({entry->first.first, entry->first.second, std::move(refs)});
        }
    }
    for (auto* entry : m_samples.inOrder) {
        if (SeriesPtr series = entry->second.publish()) {
            data->samples.push_back({entry->first, std::move(series)});
        }
    }
    data->deviceNames = m_deviceNames;
    data->gpuNotes = m_gpuNotes;
    return data;
}

} // namespace stepwatch
