#include "models/tensors/tensor_set.h"

#include <QHash>

#include <algorithm>
#include <map>
#include <ranges>
#include <span>

namespace stepwatch {

namespace {

/// `fc1.weight` and `fc1.bias` have the same.
QString layerOf(const TensorName& name) {
    const qsizetype end = std::max(name.parameter.lastIndexOf(u'.'), name.parameter.lastIndexOf(u'/'));
    return end < 0 ? name.parameter : name.parameter.first(end);
}

/// Weights are saved from the first layer on, and a trial's gradients as they arise, from the last.
QHash<QString, qsizetype> ranksOfLayers(const std::vector<SavedTensor>& tensors) {
    QHash<QString, qsizetype> ranks;
    const auto take = [&ranks](const SavedTensor& tensor, bool isWanted) {
        if (isWanted && !ranks.contains(layerOf(tensor.name))) {
            const qsizetype rank = ranks.size();
            ranks.insert(layerOf(tensor.name), rank);
        }
    };
    // A weight of one element is loaded apart from the others, and so tells nothing of its place.
    for (const bool takesNumbers : {false, true}) {
        for (const SavedTensor& tensor : tensors) {
            take(tensor, tensor.name.role == TensorRole::Weight && (takesNumbers || !tensor.number));
        }
        for (const SavedTensor& tensor : std::views::reverse(tensors)) {
            take(tensor, tensor.name.role == TensorRole::Gradient && tensor.key.mode != Mode::None &&
                             (takesNumbers || !tensor.number));
        }
    }
    for (const SavedTensor& tensor : tensors) {
        take(tensor, !tensor.name.parameter.isEmpty());
    }
    return ranks;
}

} // namespace

std::vector<SavedStep> SavedTensor::steps() const {
    // The fullest form comes first, and stays.
    std::vector<SavedStep> all;
    std::ptrdiff_t known = 0;
    const auto mergeNew = [&all, &known] {
        const auto earlier = [](const SavedStep& one, const SavedStep& other) {
            return one.steps() < other.steps();
        };
        if (!std::is_sorted(all.begin() + known, all.end(), earlier)) {
            std::stable_sort(all.begin() + known, all.end(), earlier);
        }
        std::inplace_merge(all.begin(), all.begin() + known, all.end(), earlier);
        all.erase(std::ranges::unique(all, {}, &SavedStep::steps).begin(), all.end());
        known = std::ssize(all);
    };
    for (const auto& [list, member] :
         {std::pair(refs, &SavedStep::ref), {histograms, &SavedStep::histogram}}) {
        for (std::size_t index = 0; list && index < list->size(); ++index) {
            const auto [step, modeStep] = stepsOf((*list)[index]);
            if (std::ssize(all) > known && all.back().steps() == StepPair(step, modeStep)) {
                all.pop_back();
            }
            all.emplace_back(SavedStep{step, modeStep}).*member = (*list)[index];
        }
        // Of a step that a resumed run saved again, the later counts.
        if (const std::span added = std::span(all).subspan(known);
            !std::ranges::is_sorted(added, {}, &SavedStep::steps)) {
            std::ranges::reverse(added);
        }
        mergeNew();
    }
    for (std::size_t index = 0; index < figures.size(); ++index) {
        all.push_back({figures[index].step, figures[index].modeStep});
    }
    mergeNew();
    for (const auto& [step, modeStep] : shapes.keys()) {
        all.push_back({step, modeStep});
    }
    mergeNew();
    return all;
}

std::optional<std::size_t> pointAt(const ScalarSeries& series, const SavedStep& saved) {
    // That is the last of the step's points, which arrive together.
    for (std::size_t end = series.indexNearest(saved.step) + 1; end > 0 && series[end - 1].step == saved.step;
         --end) {
        if (series[end - 1].modeStep == saved.modeStep) {
            return end - 1;
        }
    }
    return std::nullopt;
}

const SavedTensor* TensorSet::find(const SeriesKey& key) const {
    const auto found = std::ranges::find(tensors, key, &SavedTensor::key);
    return found == tensors.end() ? nullptr : &*found;
}

void sortInModelOrder(std::vector<SavedTensor>& tensors) {
    const QHash<QString, qsizetype> ranks = ranksOfLayers(tensors);
    std::vector<std::tuple<TensorRole, qsizetype, bool, std::size_t>> order;
    for (const SavedTensor& tensor : tensors) {
        const TensorName& name = tensor.name;
        // Inputs and outputs stay interleaved, as they were computed.
        order.emplace_back(name.isActivation() ? TensorRole::Input : name.role, ranks.value(layerOf(name)),
                           name.isOfBias, order.size());
    }
    std::ranges::sort(order);
    std::vector<SavedTensor> sorted;
    sorted.reserve(tensors.size());
    for (const auto& place : order) {
        sorted.push_back(std::move(tensors[std::get<3>(place)]));
    }
    tensors = std::move(sorted);
}

} // namespace stepwatch
