#include "models/compare/media_steps.h"

#include "models/store/series_names.h"

#include <algorithm>
#include <numeric>

namespace stepwatch {
namespace {

std::vector<std::pair<MediaSteps::Position, std::size_t>> entriesOf(const SharedList<PayloadRef>& refs) {
    std::vector<std::size_t> order(refs.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, [&refs](std::size_t first, std::size_t second) {
        return comesBefore(refs[first], refs[second]);
    });
    std::vector<std::pair<MediaSteps::Position, std::size_t>> entries;
    for (const std::size_t index : order) {
        const bool repeats = !entries.empty() && entries.back().first.first == refs[index].step;
        entries.emplace_back(
            MediaSteps::Position(refs[index].step, repeats ? entries.back().first.second + 1 : 0), index);
    }
    return entries;
}

} // namespace

const PayloadRef* MediaSteps::Lane::at(const Position& position) const {
    const auto after = std::ranges::partition_point(
        entries, [&position](const auto& entry) { return entry.first <= position; });
    return after == entries.begin() ? nullptr : &(*refs)[std::prev(after)->second];
}

void MediaSteps::update(const std::vector<ListedRun>& runs, const QString& tag) {
    std::vector<Lane> old = std::exchange(m_lanes, {});
    bool areTheSame = true;
    for (const ListedRun& listed : runs) {
        std::vector<const SeriesKey*> keys;
        for (const PayloadEntry& entry : listed.run.data->media) {
            if (entry.key.tag == tag) {
                const std::size_t place = m_lanes.size();
                const bool isSame = place < old.size() && old[place].refs == entry.refs;
                m_lanes.push_back({listed,
                                   {},
                                   entry.kind,
                                   entry.refs,
                                   isSame ? std::move(old[place].entries) : entriesOf(*entry.refs)});
                areTheSame = areTheSame && isSame;
                keys.push_back(&entry.key);
            }
        }
        for (auto lane = m_lanes.end() - std::ssize(keys); const QString& name : variantNames(keys)) {
            (lane++)->variant = name;
        }
    }
    if (areTheSame && old.size() == m_lanes.size()) {
        return;
    }
    m_positions.clear();
    for (const Lane& lane : m_lanes) {
        const auto known = std::ssize(m_positions);
        std::ranges::transform(lane.entries, std::back_inserter(m_positions),
                               [](const auto& entry) { return entry.first; });
        std::ranges::inplace_merge(m_positions, m_positions.begin() + known);
        m_positions.erase(std::ranges::unique(m_positions).begin(), m_positions.end());
    }
}

} // namespace stepwatch
