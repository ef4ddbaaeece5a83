#include "models/curves/sorted_line.h"

#include <algorithm>
#include <cmath>

namespace stepwatch {
namespace {

/// Whether each point from `first` on lies after the one before.
bool ascendsFrom(const ScalarSeries& series, std::size_t first) {
    for (std::size_t number = first / PointBlock::kCapacity; number < series.blockCount(); ++number) {
        if (!series.block(number).ascends() ||
            (number > 0 && series.block(number).lowestStep() <= series.block(number - 1).highestStep())) {
            return false;
        }
    }
    return true;
}

ScalarSeries lineOf(const Track& track) {
    SortedLine line;
    line.update(track);
    return line.points();
}

} // namespace

std::optional<Pieces> TrackCursor::advance(const Track& track) {
    const auto goesOn = [this](const ScalarSeries::Segment& old, const ScalarSeries::Segment& now) {
        return old.begin == now.begin && old.branch == now.branch && old.isSuperseded == now.isSuperseded &&
               (&old == &m_pieces.back() ? old.end <= now.end : old.end == now.end);
    };
    if (!m_pieces.empty() && (m_lineage != track.series->lineage() || m_pieces.size() > track.pieces.size() ||
                              !std::equal(m_pieces.begin(), m_pieces.end(), track.pieces.begin(), goesOn))) {
        m_pieces.clear();
        return std::nullopt;
    }
    const std::size_t known = m_pieces.empty() ? 0 : m_pieces.back().end;
    Pieces added;
    for (ScalarSeries::Segment piece : track.pieces) {
        if (piece.end > known) {
            piece.begin = std::max(piece.begin, known);
            added.push_back(piece);
        }
    }
    m_lineage = track.series->lineage();
    m_pieces = track.pieces;
    return added;
}

std::optional<qint64> SortedLine::update(const Track& track) {
    const std::optional<Pieces> added = m_cursor.advance(track);
    if (!added) {
        *this = {};
        update(track);
        return kStart;
    }
    if (added->empty()) {
        return std::nullopt;
    }
    const qint64 settled = settledUntil();
    const ScalarSeries::Segment& only = track.pieces.front();
    if (m_isShared && only.begin == 0 && only.end == track.series->size() && !only.isSuperseded &&
        ascendsFrom(*track.series, m_points.size())) {
        m_points = *track.series;
        m_lastSum = m_points[m_points.size() - 1].value;
        m_lastCount = 1;
        return settled;
    }
    m_isShared = false;
    if (extend(*track.series, *added)) {
        return settled;
    }
    m_points = {};
    m_points.append(track.currentPoints());
    m_lastCount = 0; // not known
    return kStart;
}

bool SortedLine::extend(const ScalarSeries& series, const Pieces& added) {
    // The last stays here, since more may come at its key.
    std::vector<Point> open;
    if (!m_points.empty()) {
        open.push_back(m_points[m_points.size() - 1]);
        m_points.splice(m_points.size() - 1, m_points.size(), {});
    }
    for (const ScalarSeries::Segment& piece : added) {
        for (std::size_t index = piece.begin; index < piece.end && !piece.isSuperseded; ++index) {
            const Point point = series[index];
            if (open.empty() || point.step > open.back().step) {
                if (open.size() >= PointBlock::kCapacity) {
                    m_points.append(std::exchange(open, {}));
                }
                open.push_back(point);
                m_lastSum = point.value;
                m_lastCount = 1;
            } else if (point.step == open.back().step && m_lastCount > 0) {
                open.back().value = static_cast<double>((m_lastSum += point.value) / ++m_lastCount);
            } else {
                return false;
            }
        }
    }
    m_points.append(open);
    return true;
}

std::size_t firstAfter(const ScalarSeries& line, qint64 key) {
    return key == SortedLine::kStart   ? 0
           : key >= line.highestStep() ? line.size()
                                       : firstFrom(line, {0, line.size()}, key + 1);
}

Interpolator::Interpolator(const Track& track, Ends ends) : Interpolator(lineOf(track), ends) {}

Interpolator::Knot Interpolator::knot(std::size_t index) const {
    const PointBlock& block = m_line.block(index / PointBlock::kCapacity);
    return {block.step(index % PointBlock::kCapacity), block.value(index % PointBlock::kCapacity)};
}

void Interpolator::moveTo(std::size_t next) {
    m_before = next == 0 ? Knot() : m_next == next - 1 ? m_after : knot(next - 1);
    m_after = next < m_line.size() ? knot(next) : Knot();
    m_next = next;
}

std::optional<double> Interpolator::at(qint64 key) {
    const std::size_t count = m_line.size();
    if (m_next && *m_next < count && m_after.key < key) {
        moveTo(*m_next + 1);
    }
    if (!m_next || (*m_next > 0 && m_before.key >= key) || (*m_next < count && m_after.key < key)) {
        moveTo(firstFrom(m_line, {0, count}, key));
    }
    const std::size_t next = m_next.value_or(0);
    if (next < count && m_after.key == key) {
        return m_after.value;
    }
    if (next > 0 && next < count) {
        const double share =
            distance(m_before.key, key) / std::max(distance(m_before.key, m_after.key), 1e-300);
        return std::isfinite(m_before.value) && std::isfinite(m_after.value)
                   ? std::lerp(m_before.value, m_after.value, share)
                   : m_before.value + m_after.value;
    }
    if (m_ends == Ends::Open || count < 2) {
        return std::nullopt;
    }
    const Knot& end = next == 0 ? m_after : m_before;
    const qint64 neighbour = knot(next == 0 ? 1 : count - 2).key;
    return std::abs(distance(end.key, key)) < std::abs(distance(end.key, neighbour))
               ? std::optional(end.value)
               : std::nullopt;
}

} // namespace stepwatch
