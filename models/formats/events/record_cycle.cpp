#include "models/formats/events/record_cycle.h"

#include "models/base/computing_pool.h"
#include "models/formats/events/records.h"

#include <algorithm>
#include <atomic>
#include <experimental/simd>

namespace stepwatch {

RecordCycle::RecordCycle(std::string_view round, std::span<const UsualRecord* const> usuals)
    : m_round(round), m_mask(round.size(), '\0') {
    std::vector<const SeriesBuilder*> series(usuals.size());
    std::ranges::transform(usuals, series.begin(), &UsualRecord::onlySeries);
    std::ranges::sort(series);
    if (series.front() == nullptr || std::ranges::adjacent_find(series) != series.end()) {
        return;
    }
    m_slots.reserve(usuals.size());
    std::size_t at = 0;
    for (const UsualRecord* usual : usuals) {
        const Slot& slot = m_slots.emplace_back(
            Slot{usual, at + records::kHeaderBytes, records::shortPayload(round.substr(at)).size()});
        std::fill_n(&m_mask[at], records::kHeaderBytes, '\xff');
        usual->markFixedBits({&m_mask[slot.payloadAt], slot.payloadBytes});
        at = slot.payloadAt + slot.payloadBytes + records::kFooterBytes;
    }
}

[[gnu::flatten]] bool RecordCycle::isAlike(const char* round) const {
    using Bytes = std::experimental::native_simd<char>;
    const auto differenceAt = [&](std::size_t at) {
        const auto load = [at](const char* from) {
            return Bytes(from + at, std::experimental::element_aligned);
        };
        return (load(round) ^ load(m_round.data())) & load(m_mask.data());
    };
    if (m_round.size() < Bytes::size()) {
        return false;
    }
    const std::size_t last = m_round.size() - Bytes::size(); // it overlaps the one before
    Bytes difference = differenceAt(last);
    for (std::size_t at = 0; at < last; at += Bytes::size()) {
        difference |= differenceAt(at);
    }
    return all_of(difference == Bytes());
}

std::size_t RecordCycle::addColumns(const char* rounds, std::size_t count, int fileNumber) const {
    const auto forEachSlot = [this](const auto& use) {
        // So many series no longer fit the caches, and two cores can wait for memory side by side.
        constexpr std::size_t kSlotsPerShare = 2048;
        const std::size_t shares = (m_slots.size() + kSlotsPerShare - 1) / kSlotsPerShare;
        const auto useShare = [&](std::size_t share) {
            const std::span<const Slot> rest = std::span(m_slots).subspan(share * kSlotsPerShare);
            std::ranges::for_each(rest.first(std::min(rest.size(), kSlotsPerShare)), use);
        };
        shares > 1 ? shareWithIdleThreads(shares, useShare) : useShare(0);
    };
    std::atomic<std::size_t> intact = count;
    const auto columnOf = [&](const Slot& slot) {
        return records::Column{rounds + slot.payloadAt, slot.payloadBytes, m_round.size(), intact};
    };
    forEachSlot([&](const Slot& slot) {
        const std::size_t own = records::leadingIntact(columnOf(slot));
        for (std::size_t known = intact; own < known && !intact.compare_exchange_weak(known, own);) {
        }
    });
    forEachSlot([&](const Slot& slot) { slot.usual->addColumn(columnOf(slot), fileNumber); });
    return intact;
}

std::size_t RecordCycle::addRounds(std::string_view bytes, int fileNumber) const {
    // So few that they stay in the nearest caches between the passes, and that little is lost on damage.
    const std::size_t stride = m_round.size();
    const std::size_t most = std::clamp<std::size_t>(std::size_t{96} * 1024 / stride, 16, 256);
    std::string_view rest = bytes;
    for (std::size_t count = most; count == most; rest.remove_prefix(count * stride)) {
        count = 0;
        while (count < most && (count + 1) * stride <= rest.size() && isAlike(rest.data() + count * stride)) {
            ++count;
        }
        count = count > 0 ? addColumns(&rest.front(), count, fileNumber) : 0;
    }
    return bytes.size() - rest.size();
}

} // namespace stepwatch
