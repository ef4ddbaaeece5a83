#include "models/curves/member_track.h"

#include <algorithm>
#include <cmath>

namespace stepwatch {
namespace {

Track trackOfCopy(const ScalarSeries& series) {
    return Track::of(std::make_shared<const ScalarSeries>(series));
}

/// Up to the first point after that step.
Track cutAfter(Track track, qint64 step) {
    const ScalarSeries& series = *track.series;
    for (auto piece = track.pieces.begin(); piece != track.pieces.end(); ++piece) {
        for (std::size_t index = piece->begin; index < piece->end; ++index) {
            if (const Chapter* chapter = series.chapterAt(index, piece->end);
                chapter != nullptr && chapter->outline.highestStep() <= step) {
                index += Chapter::kPoints - 1;
            } else if (series.block(index / PointBlock::kCapacity).highestStep() <= step) {
                index |= PointBlock::kCapacity - 1;
            } else if (series[index].step > step) {
                piece->end = index;
                track.pieces.erase(index > piece->begin ? piece + 1 : piece, track.pieces.end());
                return track;
            }
        }
    }
    return track;
}

} // namespace

bool MemberTrack::updateLine(SortedLine& line, const SeriesPtr& logged) const {
    return line.update(Track::of(logged)).value_or(m_settledUntil) >= m_settledUntil;
}

bool MemberTrack::updateLeading(const Recipe::Member& member) {
    // Inputs that are logged together take turns at having the fewest points.
    const ScalarSeries& old = m_inputs[std::exchange(m_leading, Formula::leadingOf(member.inputs))].points();
    const ScalarSeries& now = m_inputs[m_leading].points();
    return m_evaluatedCount == 0 || (now.size() >= m_evaluatedCount &&
                                     now[m_evaluatedCount - 1].step == old[m_evaluatedCount - 1].step);
}

void MemberTrack::update(const Recipe& recipe, const Recipe::Member& member) {
    m_inputs.resize(recipe.formula ? member.inputs.size() : 0);
    bool goesOn = std::exchange(m_startTime, member.startTime) == member.startTime ||
                  recipe.xAxis != XAxis::RelativeTime;
    qint64 settledUntil = std::numeric_limits<qint64>::max();
    const auto take = [&](SortedLine& line, const SeriesPtr& logged) {
        goesOn = updateLine(line, logged) && goesOn;
        settledUntil = std::min(settledUntil, line.settledUntil());
    };
    for (std::size_t index = 0; index < m_inputs.size(); ++index) {
        take(m_inputs[index], member.inputs[index]);
    }
    if (recipe.xAxis == XAxis::Metric) {
        take(m_xMetric, member.xMetric);
    }
    if ((recipe.formula && !updateLeading(member)) || !goesOn) {
        m_evaluatedCount = 0;
        m_evaluated = {};
        m_rekeyed = {};
    }
    m_settledUntil = settledUntil;

    if (recipe.formula) {
        const ScalarSeries& leading = m_inputs[m_leading].points();
        const std::size_t count = settledUntil == SortedLine::kStart ? 0 : firstAfter(leading, settledUntil);
        recipe.formula->evaluate(m_inputs, m_leading, std::exchange(m_evaluatedCount, count), count,
                                 m_evaluated);
        ScalarSeries all = m_evaluated;
        recipe.formula->evaluate(m_inputs, m_leading, count, leading.size(), all);
        m_settled = trackOfCopy(m_evaluated);
        m_whole = trackOfCopy(all);
    } else {
        m_whole = Track::of(member.inputs.front());
        m_settled = recipe.xAxis == XAxis::Metric ? cutAfter(m_whole, settledUntil) : m_whole;
    }
    if (recipe.xAxis != XAxis::Steps) {
        rekey(m_settled, recipe.xAxis, member.startTime, m_rekeyed);
        Rekeyed all = m_rekeyed;
        rekey(m_whole, recipe.xAxis, member.startTime, all);
        m_settled = {std::make_shared<const ScalarSeries>(m_rekeyed.series), m_rekeyed.pieces};
        m_whole = {std::make_shared<const ScalarSeries>(std::move(all.series)), std::move(all.pieces)};
    }
}

void MemberTrack::rekey(const Track& track, XAxis axis, double startTime, Rekeyed& rekeyed) const {
    const std::optional<Pieces> added = rekeyed.cursor.advance(track);
    if (!added) {
        rekeyed = {};
        rekey(track, axis, startTime, rekeyed);
        return;
    }
    Interpolator metric(m_xMetric.points(), Interpolator::Ends::HeldForAStride);
    const auto keyOf = [&](const Point& point) -> std::optional<qint64> {
        if (axis == XAxis::Metric) {
            const std::optional<double> x = metric.at(point.step);
            return x && std::isfinite(*x) ? std::optional(KeyScale::keyOfReal(*x)) : std::nullopt;
        }
        const double since = axis == XAxis::RelativeTime ? startTime : 0;
        return isKnownTime(point.wallTime) ? std::optional(qRound64((point.wallTime - since) * 1000))
                                           : std::nullopt;
    };
    for (const ScalarSeries::Segment& piece : *added) {
        const std::size_t begin = rekeyed.series.size();
        {
            SeriesAppender appender(rekeyed.series);
            for (std::size_t index = piece.begin; index < piece.end; ++index) {
                const Point point = (*track.series)[index];
                if (const std::optional<qint64> key = keyOf(point)) {
                    appender.add({*key, point.wallTime, point.value, point.step});
                }
            }
        }
        if (rekeyed.series.size() == begin) {
            continue;
        }
        if (rekeyed.pieces.empty() || rekeyed.pieces.back().branch != piece.branch ||
            rekeyed.pieces.back().isSuperseded != piece.isSuperseded) {
            rekeyed.series.switchBranch(begin, piece.branch);
            rekeyed.pieces.push_back({begin, begin, piece.branch, piece.isSuperseded});
        }
        rekeyed.pieces.back().end = rekeyed.series.size();
    }
}

} // namespace stepwatch
