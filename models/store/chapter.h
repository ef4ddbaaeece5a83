#pragma once

#include "models/store/point_block.h"

namespace stepwatch {

/// kBlocks full blocks of a series. With it, copying, drawing or searching a very long series passes over
/// most of its blocks. Immutable once it is shared.
struct Chapter {
    static constexpr std::size_t kBlocks = PointBlock::kCapacity / PointBlock::kMostNotables;
    static constexpr std::size_t kPoints = kBlocks * PointBlock::kCapacity;

    explicit Chapter(std::span<const BlockPtr> full);

    std::array<BlockPtr, kBlocks> blocks;
    /// The steps and values of the blocks' notable points.
    PointBlock outline;
    /// The most that the steps within one block differ.
    quint64 widestBlock = 0;
};

} // namespace stepwatch
