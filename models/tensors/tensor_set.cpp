#include "models/tensors/tensor_set.h"

#include <QHash>

#include <algorithm>
#include <map>
#include <ranges>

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
    const auto mergeFrom = [&all](std::ptrdiff_t known) {
        const auto earlier = [](const SavedStep& one, const SavedStep& other) {
            return one.step < other.step;
        };
        if (!std::is_sorted(all.begin() + known, all.end(), earlier)) {
            std::stable_sort(all.begin() + known, all.end(), earlier);
        }
        std::inplace_merge(all.begin(), all.begin() + known, all.end(), earlier);
        all.erase(std::ranges::unique(all, {}, &SavedStep::step).begin(), all.end());
        return std::ssize(all);
    };
    for (std::size_t index = 0; refs && index < refs->size(); ++index) {
        const PayloadRef& ref = (*refs)[index];
        if (!all.empty() && all.back().step == ref.step) {
            all.pop_back();
        }
        all.push_back({ref.step, ref.modeStep, ref});
    }
    if (!std::ranges::is_sorted(
            all, {}, &SavedStep::step)) { // of a step that a resumed run saved again, the later counts
        std::ranges::reverse(all);
    }
    std::ptrdiff_t known = mergeFrom(0);
    for (std::size_t index = 0; index < figures.size(); ++index) {
        all.push_back({figures[index].step, figures[index].modeStep});
    }
    known = mergeFrom(known);
    for (const auto& [step, saved] : modeStepsAndShapes.asKeyValueRange()) {
        all.push_back({step, saved.first});
    }
    mergeFrom(known);
    return all;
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
