#include "models/tensors/tensor_history.h"

#include "models/base/background.h"
#include "models/formats/payload_reader.h"

#include <QDeadlineTimer>

#include <bit>

namespace stepwatch {

namespace {

constexpr int kSliceMs = 200;
constexpr std::size_t kMostStepsPerSlice = 4096;

Result<Measures> read(const Source& source, const PayloadRef& ref, bool isHistogram,
                      const std::stop_token& stop) {
    if (isHistogram) {
        return readHistogram(source, ref).map([](const Distribution& histogram) {
            return measure(histogram);
        });
    }
    return openTensor(source, ref).and_then([&stop](const StoredTensor& tensor) {
        return measure({tensor}, {.wantsPercentiles = true}, stop);
    });
}

} // namespace

void TensorHistory::follow(const std::shared_ptr<const Source>& source, const SavedTensor& tensor) {
    const std::size_t known = m_refs ? m_refs->size() : 0;
    const auto& refs = tensor.refs ? tensor.refs : tensor.histograms;
    const bool grows =
        known > 0 && refs && refs->size() >= known && (*refs)[known - 1] == (*m_refs)[known - 1];
    if (!grows) {
        std::exchange(m_stop, {}).request_stop();
        m_unread.clear();
        m_measures.clear();
        m_error.clear();
        m_isPaused = false;
    }
    m_source = source;
    m_isHistogram = tensor.isHistogram || !tensor.refs;
    m_refs = refs;
    m_isResting = false;
    const std::size_t unread = m_unread.size();
    for (std::size_t index = grows ? known : 0; m_refs && index < m_refs->size(); ++index) {
        m_unread.push_back(index);
    }
    if (m_unread.size() != unread) {
        std::ranges::stable_sort(m_unread, {}, [](std::size_t index) { return std::countr_zero(index); });
    }
    readOn();
}

void TensorHistory::rest() {
    m_isResting = true;
    std::exchange(m_stop, {}).request_stop();
}

void TensorHistory::setPaused(bool isPaused) {
    m_isPaused = isPaused;
    std::exchange(m_stop, {}).request_stop();
    readOn();
    emit changed();
}

void TensorHistory::readOn() {
    if (m_isReading || m_isPaused || m_isResting || m_unread.empty()) {
        return;
    }
    m_isReading = true;
    const std::vector<std::size_t> indices(
        m_unread.rbegin(),
        m_unread.rbegin() + static_cast<std::ptrdiff_t>(std::min(m_unread.size(), kMostStepsPerSlice)));
    const auto work = [source = m_source, refs = m_refs, isHistogram = m_isHistogram, indices,
                       stop = m_stop.get_token()] {
        std::map<std::size_t, Result<Measures>> results;
        const QDeadlineTimer deadline(kSliceMs);
        for (auto index = indices.begin();
             index != indices.end() && !deadline.hasExpired() && !stop.stop_requested(); ++index) {
            results.emplace(*index, read(*source, (*refs)[*index], isHistogram, stop));
        }
        return results;
    };
    runInBackground(
        this, work, [this, stop = m_stop.get_token()](std::map<std::size_t, Result<Measures>> results) {
            m_isReading = false;
            if (stop.stop_requested()) {
                results.clear();
            }
            std::erase_if(m_unread, [&results](std::size_t index) { return results.contains(index); });
            for (auto& [index, measures] : results) {
                if (measures) {
                    measures->figures.step = (*m_refs)[index].step;
                    m_measures[measures->figures.step] = std::make_shared<const Measures>(*measures);
                } else {
                    m_error = measures.error().message;
                }
            }
            readOn();
            emit changed();
        });
}

} // namespace stepwatch
