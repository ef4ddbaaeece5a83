#include "models/formats/payloads/tensor_kind.h"

#include "models/formats/payloads/payload_summary.h"

namespace stepwatch {
namespace {

Result<PayloadKind::Cells> readTensorCells(const Source& source, const PayloadRef& ref) {
    return summarizeTensor(source, ref).map([](const PayloadSummary& summary) {
        const PayloadSummary::TensorFacts& tensor = *summary.tensor;
        const Statistics& statistics = summary.distribution.statistics;
        return PayloadKind::Cells{
            tensor.type,        tensor.shape,       tensor.counts.notANumber + tensor.counts.infinite,
            statistics.minimum, statistics.maximum, statistics.mean,
            statistics.l2Norm};
    });
}

} // namespace

const PayloadKind kTensorKind{.name = "tensors",
                              .order = 100,
                              .columns = {{"dtype"},
                                          {"shape"},
                                          RowColumn::integer("nonfinite"),
                                          RowColumn::number("min"),
                                          RowColumn::number("max"),
                                          RowColumn::number("mean"),
                                          RowColumn::number("l2")},
                              .readCells = readTensorCells};
const PayloadKindRegistration kTensorKindRegistration(kTensorKind);

} // namespace stepwatch
