#include "models/formats/payloads/histogram_kind.h"

#include "models/formats/payload_reader.h"

namespace stepwatch {
namespace {

Result<PayloadKind::Cells> readHistogramCells(const Source& source, const PayloadRef& ref) {
    return readHistogram(source, ref).map([](const Distribution& distribution) {
        const Statistics& statistics = distribution.statistics;
        return PayloadKind::Cells{std::optional(distribution.count), statistics.minimum, statistics.maximum,
                                  statistics.mean, statistics.l2Norm};
    });
}

} // namespace

const PayloadKind kHistogramKind{.name = "histograms",
                                 .order = 200,
                                 .isHistogram = true,
                                 .columns = {RowColumn::number("count"), RowColumn::number("min"),
                                             RowColumn::number("max"), RowColumn::number("mean"),
                                             RowColumn::number("l2")},
                                 .readCells = readHistogramCells};
const PayloadKindRegistration kHistogramKindRegistration(kHistogramKind);

} // namespace stepwatch
