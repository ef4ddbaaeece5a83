#include "models/formats/payloads/payload_summary.h"

#include "models/formats/payload_reader.h"
#include "models/formats/tensors/tensor_values.h"

namespace stepwatch {

Result<PayloadSummary> summarize(const TensorValues& values, const std::stop_token& stop) {
    const StoredTensor& tensor = values.tensor;
    return (tensor.isNumeric() ? statisticsOf(values, stop) : TensorStatistics())
        .map([&tensor](const TensorStatistics& statistics) {
            return PayloadSummary{
                PayloadSummary::TensorFacts{tensor.layout(), tensor.isNumeric(), statistics.counts},
                statistics.distribution};
        });
}

Result<PayloadSummary> summarizeTensor(const Source& source, const PayloadRef& ref) {
    return openTensor(source, ref).and_then([](const StoredTensor& tensor) { return summarize({tensor}); });
}

Result<PayloadSummary> summarizeHistogram(const Source& source, const PayloadRef& ref) {
    return readHistogram(source, ref).map([](const Distribution& distribution) {
        return PayloadSummary{std::nullopt, distribution};
    });
}

} // namespace stepwatch
