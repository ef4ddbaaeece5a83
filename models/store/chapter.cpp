#include "models/store/chapter.h"

#include <algorithm>
#include <vector>

namespace stepwatch {
namespace {

std::vector<Point> notablePointsOf(std::span<const BlockPtr> blocks) {
    std::vector<Point> points;
    for (const BlockPtr& block : blocks) {
        for (std::size_t number = 0; number < block->notables().size(); ++number) {
            points.push_back(
                {.step = block->step(block->notables()[number]), .value = block->notableValues()[number]});
        }
    }
    return points;
}

} // namespace

Chapter::Chapter(std::span<const BlockPtr> full) : outline(notablePointsOf(full)) {
    std::ranges::copy(full, blocks.begin());
    for (const BlockPtr& block : full) {
        widestBlock = std::max(widestBlock, static_cast<quint64>(block->highestStep()) -
                                                static_cast<quint64>(block->lowestStep()));
    }
}

} // namespace stepwatch
