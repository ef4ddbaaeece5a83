#pragma once

#include "models/tensors/tensor_set.h"

#include <cmath>
#include <map>

namespace stepwatch {

/// Keeps a `State` for each series of points or figures, and feeds it every item once. That is what makes a
/// rule incremental. A series that was read afresh gets a fresh state.
template <class State>
class Follower {
public:
    /// `feed` takes the state and an item.
    template <class Series, class Feed>
    State& catchUp(const SeriesKey& key, const Series& series, Feed feed) {
        Place& place = m_places[key];
        if (place.lineage != series.lineage()) {
            place = {series.lineage()};
        }
        for (; place.next < series.size(); ++place.next) {
            feed(place.state, series[place.next]);
        }
        return place.state;
    }

    /// For a state with `add(Point)`.
    State& catchUp(const ScalarEntry& entry) {
        return catchUp(entry.key, *entry.series, [](State& state, const Point& point) { state.add(point); });
    }

private:
    struct Place {
        quint64 lineage = 0;
        std::size_t next = 0;
        State state{};
    };

    std::map<SeriesKey, Place> m_places;
};

/// The latest saved steps in a row at which something held.
struct Streak {
    int length = 0;
    Figures first;
    Figures last;
    /// Whether it has ever failed to hold.
    bool wasBroken = false;

    void add(const Figures& figures, bool holds) {
        first = length == 0 ? figures : first;
        last = figures;
        length = holds ? length + 1 : 0;
        wasBroken |= !holds;
    }

    double modeSteps() const { return double(last.modeStep) - double(first.modeStep); }
};

class Streaks {
public:
    /// `holds` takes figures, and gives nothing for a step that cannot tell.
    template <class Test>
    const Streak& of(const SavedTensor& tensor, Test holds) {
        return m_follower.catchUp(tensor.key, tensor.figures,
                                  [&holds](Streak& streak, const Figures& figures) {
                                      if (const std::optional<bool> answer = holds(figures)) {
                                          streak.add(figures, *answer);
                                      }
                                  });
    }

private:
    Follower<Streak> m_follower;
};

/// For a test of Streaks.
inline std::optional<bool> unlessUnknown(double figure, bool holds) {
    return std::isnan(figure) ? std::nullopt : std::optional(holds);
}

} // namespace stepwatch
