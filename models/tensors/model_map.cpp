#include "models/tensors/model_map.h"

#include <QHash>

#include <array>
#include <set>

namespace stepwatch {

namespace {

std::optional<double> valueOf(const Figures& figures, MapMeasure measure) {
    if (!figures.isFinite() &&
        (measure != MapMeasure::NonFiniteShare || std::isnan(figures.nonFiniteShare))) {
        return figures.hasNan ? std::numeric_limits<double>::quiet_NaN()
                              : std::numeric_limits<double>::infinity();
    }
    const double value = measure == MapMeasure::ZeroShare        ? figures.zeroShare
                         : measure == MapMeasure::NonFiniteShare ? figures.nonFiniteShare
                         : measure == MapMeasure::UpdateRatio    ? figures.updateRatio()
                                                                 : figures.norm;
    // A parameter that leaves zero has no ratio.
    return std::isnan(value) || (measure == MapMeasure::UpdateRatio && std::isinf(value))
               ? std::nullopt
               : std::optional(value);
}

bool suits(const SavedTensor& tensor, MapMeasure measure) {
    const bool hasRole =
        measure == MapMeasure::GradientNorm ? tensor.name.role == TensorRole::Gradient
        : measure == MapMeasure::WeightNorm || measure == MapMeasure::UpdateRatio
            ? tensor.name.isParameter()
            : !tensor.isInteger() && (!tensor.number || tensor.name.role != TensorRole::Other);
    for (std::size_t index = 0; hasRole && index < tensor.figures.size(); ++index) {
        // One that is known only where it is not finite, as after a caught NaN, belongs on the map of those.
        if (const Figures& figures = tensor.figures[index];
            valueOf(figures, measure) &&
            (figures.isFinite() || measure == MapMeasure::NonFiniteShare || index == 0)) {
            return true;
        }
    }
    return false;
}

/// The median of where the tensors begin.
double typicalOf(const std::vector<const SavedTensor*>& tensors, MapMeasure measure) {
    std::vector<double> values;
    for (const SavedTensor* tensor : tensors) {
        if (const double value =
                valueOf(tensor->figures[tensor->figures.size() > 1 ? 1 : 0], measure).value_or(0);
            value > 0 && std::isfinite(value)) {
            values.push_back(value);
        }
    }
    std::ranges::sort(values);
    return values.empty() ? 1 : values[values.size() / 2];
}

} // namespace

std::vector<const SavedTensor*> oneOfEachName(const TensorSet& set, const SeriesKey& wanted,
                                              const NameFilter& filter) {
    const auto likeness = [&wanted](const SavedTensor* tensor) {
        const SeriesKey& key = tensor->key;
        return std::array{key.mode == wanted.mode, tensor->isFromTraining(), key.worker == wanted.worker,
                          key.folder == wanted.folder};
    };
    std::vector<const SavedTensor*> chosen;
    QHash<QString, std::size_t> places;
    for (const SavedTensor& tensor : set.tensors) {
        if (const auto place = places.constFind(tensor.key.tag); place != places.cend()) {
            chosen[*place] = likeness(&tensor) > likeness(chosen[*place]) ? &tensor : chosen[*place];
        } else if (filter.matches(tensor.key.tag)) {
            places.insert(tensor.key.tag, chosen.size());
            chosen.push_back(&tensor);
        }
    }
    return chosen;
}

ModelMap ModelMap::of(const std::vector<const SavedTensor*>& tensors, MapMeasure measure,
                      const CellWindow& window, QSize most) {
    std::vector<const SavedTensor*> shown;
    std::ranges::copy_if(tensors, std::back_inserter(shown),
                         [measure](const SavedTensor* tensor) { return suits(*tensor, measure); });
    // A trial's export for TensorBoard repeats its tensors as histograms.
    if (!std::ranges::all_of(shown, &SavedTensor::isHistogram)) {
        std::erase_if(shown, [](const SavedTensor* tensor) { return tensor->isHistogram; });
    }
    ModelMap map;
    std::set<qint64> steps;
    // The loss is often saved at every step, which would leave the other rows all gaps.
    const bool hasOthers = std::ranges::any_of(
        shown, [](const SavedTensor* tensor) { return tensor->name.role != TensorRole::Loss; });
    for (const SavedTensor* tensor : shown) {
        map.rows.push_back(tensor->key);
        for (std::size_t index = 0;
             index < tensor->figures.size() && (!hasOthers || tensor->name.role != TensorRole::Loss);
             ++index) {
            if (valueOf(tensor->figures[index], measure)) {
                steps.insert(tensor->figures[index].step);
            }
        }
    }
    map.steps.assign(steps.begin(), steps.end());
    const CellWindow fitted{window.rows.within(std::ssize(shown)),
                            window.columns.within(std::ssize(map.steps))};
    map.grid = CellGrid(fitted, most);
    const bool isShare = measure == MapMeasure::ZeroShare || measure == MapMeasure::NonFiniteShare;
    const double typical = isShare ? 0 : typicalOf(shown, measure);
    for (qint64 row = fitted.rows.first; row < fitted.rows.end(); ++row) {
        const FigureSeries& figures = shown[row]->figures;
        std::size_t index = 0;
        for (qint64 column = fitted.columns.first; column < fitted.columns.end(); ++column) {
            for (; index < figures.size() && figures[index].step < map.steps[column]; ++index) {
            }
            for (; index < figures.size() && figures[index].step == map.steps[column]; ++index) {
                if (const std::optional<double> value = valueOf(figures[index], measure)) {
                    const bool isIdle =
                        measure == MapMeasure::GradientNorm && shown[row]->name.isOfBias && *value < typical;
                    // A norm that vanishes is as bad as one that explodes.
                    map.grid.add({*value, row, column,
                                  isShare  ? *value
                                  : isIdle ? 0
                                           : std::abs(std::log(std::max(*value, 1e-300) / typical))});
                    if (*value > 0 && std::isfinite(*value) && !isIdle) {
                        const ValueRange known = map.range.value_or(ValueRange{*value, *value});
                        map.range = {std::min(known.lowest, *value), std::max(known.highest, *value)};
                    }
                }
            }
        }
    }
    return map;
}

} // namespace stepwatch
