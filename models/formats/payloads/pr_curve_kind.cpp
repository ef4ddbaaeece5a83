#include "models/formats/payloads/pr_curve_kind.h"

#include <cmath>

namespace stepwatch {
namespace {

Result<PayloadKind::Cells> readPrCurveCells(const Source& source, const PayloadRef& ref) {
    return readMedia(source, ref, kPrCurveKind).map([](const Media& media) {
        return PayloadKind::Cells{media.columns, PrCurve::of(media).averagePrecision()};
    });
}

} // namespace

PrCurve PrCurve::of(const Media& media) {
    PrCurve curve;
    // `add_pr_curve_raw` is often given a precision and a recall, and zeros for the counts.
    const auto positives = std::span(media.numbers).first(2 * media.columns);
    const bool hasCounts = std::ranges::any_of(positives, [](double count) { return count > 0; });
    for (qint64 column = 0; column < media.columns; ++column) {
        const auto row = [&](qint64 number) { return media.numbers[number * media.columns + column]; };
        const double threshold =
            static_cast<double>(column) / static_cast<double>(std::max<qint64>(media.columns - 1, 1));
        const Point point{threshold, row(0), row(1), row(2), row(3), row(4), row(5)};
        const bool isReached =
            (hasCounts ? point.truePositives + point.falsePositives : point.precision + point.recall) > 0;
        if (isReached && std::isfinite(point.precision) && std::isfinite(point.recall)) {
            curve.points.push_back(point);
        }
    }
    return curve;
}

std::optional<double> PrCurve::averagePrecision() const {
    std::vector<std::pair<double, double>> byRecall;
    byRecall.reserve(points.size());
    for (const Point& point : points) {
        byRecall.emplace_back(point.recall, -point.precision);
    }
    std::ranges::sort(byRecall);
    double sum = 0;
    for (double reached = 0; const auto& [recall, negatedPrecision] : byRecall) {
        sum -= (recall - std::exchange(reached, recall)) * negatedPrecision;
    }
    return points.empty() ? std::nullopt : std::optional(sum);
}

const PayloadKind kPrCurveKind{
    .name = "pr_curves",
    .order = 1200,
    .isMedia = true,
    .columns = {RowColumn::integer("thresholds"), RowColumn::number("average_precision")},
    .readCells = readPrCurveCells};
const PayloadKindRegistration kPrCurveKindRegistration(kPrCurveKind);

} // namespace stepwatch
