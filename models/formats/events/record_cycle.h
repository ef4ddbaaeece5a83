#pragma once

#include "models/formats/events/usual_record.h"

namespace stepwatch {

/// A training loop writes the same records in the same order at each step, so each lies a fixed distance from
/// its last. Many such rounds are compared in one sweep, and then read a series at a time.
class RecordCycle {
public:
    /// `round` holds whole records, each of which matches the one of `usuals` in its place. It must outlive
    /// this.
    RecordCycle(std::string_view round, std::span<const UsualRecord* const> usuals);

    /// False if the order of some series' points would depend on reading record by record.
    bool isUsable() const { return !m_slots.empty(); }
    /// Adds the intact rounds at the start of `bytes`, and returns the bytes that they take.
    std::size_t addRounds(std::string_view bytes, int fileNumber) const;

private:
    struct Slot {
        const UsualRecord* usual;
        std::size_t payloadAt;
        std::size_t payloadBytes;
    };

    bool isAlike(const char* round) const;
    /// Of `count` rounds that are alike, those before the first damaged one. Returns their number.
    std::size_t addColumns(const char* rounds, std::size_t count, int fileNumber) const;

    std::string_view m_round;
    /// Has the bits set that are the same in each round.
    std::string m_mask;
    std::vector<Slot> m_slots;
};

} // namespace stepwatch
