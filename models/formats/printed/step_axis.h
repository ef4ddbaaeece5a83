#pragma once

#include "models/formats/printed/printed_line.h"

#include <algorithm>
#include <deque>
#include <map>

namespace stepwatch::printed {

/// Turns a count that may start again with each epoch into one that goes on.
class RunningCount {
public:
    /// For a count whose going back shows that the next epoch has begun, as a progress bar's does.
    qint64 addPass(const Count& count);
    /// For one that starts again only if the epoch rises. If it goes back otherwise, the run was resumed.
    qint64 add(const Count& count, std::optional<qint64> epoch);
    /// Leaves the state as it is.
    qint64 stepOf(const Count& count) const { return m_offset + count.value; }
    const std::optional<Count>& last() const { return m_last; }

private:
    void startPass(const Count& count);
    qint64 take(const Count& count);

    qint64 m_offset = 0;
    std::optional<Count> m_last;
    qint64 m_stride = 1;
    std::optional<qint64> m_epoch;
    /// By epoch, for a log that goes back to an earlier one.
    std::map<qint64, qint64> m_offsets;
    /// It has gone on rising across the end of an epoch.
    bool m_spansEpochs = false;
};

/// Puts all the counts of one log on one axis: steps if the lines of metrics have any, and otherwise epochs.
class StepAxis {
public:
    /// For a line of metrics. Nothing if its step is just where the log has got to.
    std::optional<qint64> stepOf(const Line& line, bool isOfValidation);
    /// The same for a line that may be one of settings, and so must not decide how the log counts.
    std::optional<qint64> stepOfDoubtful(const Line& line);
    /// For a line that has a count and no metrics, such as `Epoch 3/10`.
    void noteHeading(const Line& line);
    /// Whether the count of a validation line goes through the validation's own batches.
    bool isWithinValidation(const Count& count) const;

    /// The step of the latest line.
    qint64 position() const { return m_position; }
    void moveTo(qint64 step);
    /// The next pass through the batches is the first of another training.
    void startAgain() { m_bar = m_batches = {}; }
    /// For a log that has given no count, whose lines are numbered.
    void advanceTo(qint64 step) { m_position = m_hasCount ? m_position : std::max(m_position, step); }
    bool hasCount() const { return m_hasCount; }
    bool countsSteps() const { return m_countsSteps; }
    bool countsEpochs() const { return m_epoch.has_value(); }

private:
    RunningCount& countFor(const Line& line);
    qint64 add(const Line& line);

    RunningCount m_globalSteps;
    RunningCount m_steps;
    RunningCount m_batches;
    RunningCount m_bar;
    std::optional<qint64> m_epoch;
    qint64 m_position = 0;
    /// What the latest training line counted up to. 0 if it did not say.
    qint64 m_total = 0;
    bool m_hasCount = false;
    bool m_countsSteps = false;
};

/// Follows a progress bar that shows no metrics itself, for the lines that are printed beside it.
///
/// tqdm draws its bar only now and then, so the count before a line may be stale. But `tqdm.write` wipes the
/// bar, prints, and draws the bar again with the exact count. If stdout is buffered, the line reaches the log
/// long after that.
class BarBesideLines {
public:
    void noteWipe() { m_isWiped = m_count.last().has_value(); }
    /// The wipe was for a line that needs no count.
    void forgetWipe() { m_isWiped = false; }
    bool isWiped() const { return m_isWiped; }
    void noteDrawn(const Count& count);

    /// The oldest count that was drawn after a wipe and that no line has taken yet.
    std::optional<qint64> takeRedrawnStep();
    /// Nothing if there is no bar, or if it ended before any line was printed beside it, as that of a
    /// download does.
    std::optional<qint64> takeLatestStep();

private:
    RunningCount m_count;
    std::deque<qint64> m_redrawnSteps;
    bool m_isWiped = false;
    bool m_hasServed = false;
};

/// The steps of a metric whose lines give none. A point goes where the log has got to, or, if it has one
/// there already, one step further. So no two points pile up.
class ImpliedSteps {
public:
    qint64 next(qint64 position) const {
        return !m_last || position < m_position || position > *m_last ? position : *m_last + 1;
    }
    void note(qint64 step, qint64 position) {
        m_last = step;
        m_position = position;
    }
    const std::optional<qint64>& last() const { return m_last; }
    /// Whether the log is where it was at the last point.
    bool isStillAt(qint64 position) const { return m_last && position == m_position; }

private:
    std::optional<qint64> m_last;
    qint64 m_position = 0;
};

} // namespace stepwatch::printed
