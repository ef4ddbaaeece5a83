#pragma once

#include "models/curves/member_track.h"

namespace stepwatch {

/// The mean of some tracks and its band, at every key of any of them. When they grow, only the keys that this
/// touches are worked out again.
class MeanCurve {
public:
    /// Each is smoothed first. The recipe must be of the same kind as last time.
    CurvePoints update(const Recipe& recipe, const std::vector<MemberTrack>& tracks,
                       const Smoothing& smoothing);

private:
    /// The keys after `first`, up to `second`.
    using Stretch = std::pair<qint64, qint64>;

    struct Member {
        /// Both of the settled track.
        SmoothedSeries smoother;
        SortedLine settled;
        ScalarSeries whole;
        /// The key after which the two differ.
        std::optional<qint64> unsettledAfter;

        std::optional<Stretch> update(const MemberTrack& track, const Smoothing& smoothing);
    };

    /// Runs that share no keys, as on a time axis, would multiply the work by their number. So of each, only
    /// every so many count.
    std::size_t strideOfKeys() const;
    void renew(Stretch stretch, Band band, KeyScale scale);

    std::vector<Member> m_members;
    std::size_t m_stride = 0;
    /// The mean and the two edges.
    std::array<ScalarSeries, 3> m_lines;
};

} // namespace stepwatch
