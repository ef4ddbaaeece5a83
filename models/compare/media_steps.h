#pragma once

#include "models/runs/run_set.h"

namespace stepwatch {

/// What several runs logged under one tag of media, on one scale.
class MediaSteps {
public:
    /// A step, and which of the entries that a run logged at it.
    using Position = std::pair<qint64, int>;

    struct Lane {
        ListedRun listed;
        /// Tells apart the subfolders of one run.
        QString variant;
        const PayloadKind* kind;
        std::shared_ptr<const SharedList<PayloadRef>> refs;
        /// Ascending, each with its index in `refs`.
        std::vector<std::pair<Position, std::size_t>> entries;

        /// The last at or before `position`; null if it has none that early.
        const PayloadRef* at(const Position& position) const;
    };

    void update(const std::vector<ListedRun>& runs, const QString& tag);

    const std::vector<Lane>& lanes() const { return m_lanes; }
    /// Ascending. Every entry of every lane has one.
    const std::vector<Position>& positions() const { return m_positions; }

private:
    std::vector<Lane> m_lanes;
    std::vector<Position> m_positions;
};

} // namespace stepwatch
