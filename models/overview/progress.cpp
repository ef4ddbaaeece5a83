#include "models/overview/progress.h"

#include "models/base/tr.h"
#include "models/overview/attempt_steps.h"
#include "models/runs/hparams.h"
#include "models/runs/tracked_run.h"

#include <QRegularExpression>

#include <cmath>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using Basis = RunProgress::Basis;

/// A series that counts something, and how fast it does.
struct Pace {
    double count = 0;
    std::optional<double> perSecond;
    /// How much of the pause between two points has passed.
    double secondsSince = 0;

    std::optional<double> secondsTo(double total) const {
        return perSecond ? std::optional(std::max((total - count) / *perSecond - secondsSince, 0.0))
                         : std::nullopt;
    }
};

std::optional<double> rateOf(double gain, double seconds) {
    return gain > 0 && seconds > 0 ? std::optional(gain / seconds) : std::nullopt;
}

/// The script's own series with the most points.
const ScalarEntry* mainSeriesOf(const RunData& data) {
    const auto found = std::ranges::max_element(data.scalars, {}, [](const ScalarEntry& entry) {
        const ScalarSeries& series = *entry.series;
        return std::tuple(!series.hasRepeatingSteps(), entry.key.origin != Origin::Hook && series.size() > 1,
                          entry.key.mode != Mode::Eval, isKnownTime(series.latestTime()), series.size());
    });
    return found == data.scalars.end() || found->series->hasRepeatingSteps() ? nullptr : &*found;
}

class ProgressReader {
public:
    ProgressReader(const ListedRun& listed, double now)
        : m_listed(listed), m_run(listed.run), m_stated(m_run.data->progress), m_now(now),
          m_attempt(m_run.launched ? m_run.launched->attempt : 1) {}

    RunProgress read() {
        if (const ScalarEntry* main = mainSeriesOf(*m_run.data)) {
            m_main = main;
            m_steps =
                paceOf(*main->series, [](const Point& point) { return static_cast<double>(point.step); });
            m_progress.step = std::llround(m_steps->count);
            m_progress.stepsPerSecond = m_steps->perSecond;
        }
        std::ignore = byTrainer() || bySettings() || byPrinted() ||
                      bySteps(m_listed.choice.totalSteps.value_or(0), Basis::User);
        if (m_progress.share && statusOf(m_run).value_or(RunStatus()).state == RunState::Finished) {
            m_progress.share = 1;
            // The last line may name the step or the epoch that has begun.
            m_progress.done = m_progress.done + 1 == static_cast<double>(m_progress.total)
                                  ? m_progress.done + 1
                                  : m_progress.done;
        }
        if (!isGoing(m_listed, m_now) ||
            (m_run.launched && (!m_run.launched->started || m_run.launched->status.isStopping))) {
            m_progress.secondsLeft.reset();
        }
        if (m_progress.secondsLeft && m_run.launched && m_run.launched->deadline) {
            const double excess = m_now + *m_progress.secondsLeft - *m_run.launched->deadline;
            m_progress.secondsTooLong = excess > 0 ? std::optional(excess) : std::nullopt;
        }
        return m_progress;
    }

private:
    /// For which a launched run's latest attempt has been counting. 0 if it is not known.
    double attemptSeconds() const {
        const SharedOptional<LaunchedRun>& launched = m_run.launched;
        const double start = launched ? launched->counting.value_or(launched->started.value_or(0)) : 0;
        return start > 0 ? launched->ended.value_or(static_cast<double>(m_run.modifiedMs) / 1000) - start : 0;
    }

    template <class CountOf>
    Pace paceOf(const ScalarSeries& series, CountOf countOf) const {
        const Point last = series[series.size() - 1];
        Pace pace{countOf(last)};
        const double start = m_run.launched ? m_run.launched->started.value_or(0) : 0;
        if (!isKnownTime(last.wallTime)) {
            const std::size_t begin =
                m_attempt == 1 ? 0
                               : series.indexNearest(m_stated.firstPrintedSteps.value(m_attempt, last.step));
            pace.perSecond = rateOf(pace.count - countOf(series[begin]), attemptSeconds());
            return pace;
        }
        std::size_t begin = start > 0 ? indexAtTime(series, start) : series.segments().back().begin;
        begin += (series.size() - begin) / 10; // the first steps are slow
        if (begin + 1 < series.size()) {
            const double seconds = last.wallTime - series[begin].wallTime;
            pace.perSecond = rateOf(pace.count - countOf(series[begin]), seconds);
            pace.secondsSince =
                std::clamp(m_now - last.wallTime, 0.0,
                           std::max(seconds, 0.0) / static_cast<double>(series.size() - 1 - begin));
        }
        return pace;
    }

    bool take(Basis basis, const Pace& pace, qint64 total, bool countsEpochs) {
        // A setting of that name may mean something else, as the steps of one rollout do.
        if (total <= 0 || std::isnan(pace.count) || pace.count < 0 ||
            pace.count > 1.05 * static_cast<double>(total) + 1) {
            return false;
        }
        m_progress.basis = basis;
        m_progress.done = pace.count;
        m_progress.total = total;
        m_progress.countsEpochs = countsEpochs;
        m_progress.share = std::min(pace.count / static_cast<double>(total), 1.0);
        m_progress.secondsLeft = pace.secondsTo(static_cast<double>(total));
        return true;
    }

    bool byTrainer() {
        if (!m_stated.trainer) {
            return bySteps(m_stated.steps, Basis::Trainer);
        }
        const StatedProgress::Trainer& trainer = *m_stated.trainer;
        m_progress.basis = Basis::Trainer;
        m_progress.share = trainer.share;
        m_progress.step = trainer.step;
        m_progress.done = static_cast<double>(trainer.step);
        m_progress.total = trainer.steps;
        if (trainer.sharePerSecond > 0 && trainer.attempt == m_attempt) {
            constexpr double kLongestPause = 15;
            m_progress.secondsLeft = Pace{trainer.share, trainer.sharePerSecond,
                                          std::clamp(m_now - trainer.time, 0.0, kLongestPause)}
                                         .secondsTo(1);
            m_progress.stepsPerSecond = trainer.sharePerSecond * m_progress.done / trainer.share;
        }
        return true;
    }

    bool bySteps(qint64 total, Basis basis) { return m_steps && take(basis, *m_steps, total, false); }

    bool bySettings() {
        static const QStringList kOfSteps =
            u"max_steps max_train_steps num_train_steps num_training_steps total_steps train_steps "
            u"training_steps "
            "total_timesteps max_iters max_iter max_iterations num_iterations num_iters iterations iters num_steps steps"_s
                .split(u' ');
        static const QStringList kOfEpochs =
            u"num_train_epochs max_epochs num_epochs n_epochs epochs"_s.split(u' ');
        static const QRegularExpression ownName(
            uR"(\A(?:(?:train|trainer|training|args|config|run)[./])?(\w+)\z)"_s);
        QHash<QString, qint64> totals;
        const QVariantMap hparams = hparamsOf(m_run);
        for (const auto& [name, value] : hparams.asKeyValueRange()) {
            if (value.typeId() == QMetaType::Double && value.toDouble() >= 1 && value.toDouble() < 1e15) {
                totals.insert(ownName.match(name.toLower().replace(u'-', u'_')).captured(1),
                              value.toLongLong());
            }
        }
        const auto firstOf = [&totals](const QStringList& names) {
            const auto found =
                std::ranges::find_if(names, [&totals](const QString& name) { return totals.contains(name); });
            return found == names.end() ? 0 : totals.value(*found);
        };
        // A bar is drawn more often than a point is logged, and knows its speed.
        const qint64 steps = firstOf(kOfSteps);
        if (m_stated.printed && m_stated.printed->total > 0 &&
            (m_stated.printed->total == steps || !m_steps)) {
            return false;
        }
        const std::optional<Pace> epochs = epochPace(firstOf(kOfEpochs));
        return bySteps(steps, Basis::Settings) ||
               (epochs && take(Basis::Settings, *epochs, firstOf(kOfEpochs), true));
    }

    std::optional<Pace> epochPace(qint64 total) const {
        if (const std::optional<StatedProgress::Printed>& printed = m_stated.printed;
            printed && printed->epochsDone) {
            const double seconds = printed->attempt == m_attempt ? attemptSeconds() : 0;
            return Pace{*printed->epochsDone,
                        rateOf(*printed->epochsDone - printed->firstEpochsDone, seconds)};
        }
        for (const QString& tag : {u"epoch"_s, u"train/epoch"_s, u"Epoch"_s}) {
            for (const ScalarEntry* entry : m_run.data->scalarsTagged(tag)) {
                return paceOf(*entry->series, [](const Point& point) { return point.value; });
            }
        }
        // One point for each epoch, unless they come too fast for that.
        const bool countsEpochs =
            m_main != nullptr && m_main->series->size() > 1 && m_main->series->highestStep() <= total &&
            (m_main->key.tag.startsWith("epoch_"_L1) || m_steps->perSecond.value_or(0) < 0.5) &&
            std::cmp_less(m_main->series->highestStep(), m_main->series->size() + 1);
        if (!countsEpochs) {
            return std::nullopt;
        }
        Pace pace = *m_steps;
        pace.count += m_main->series->lowestStep() == 0 ? 1 : 0;
        return pace;
    }

    bool byPrinted() {
        if (!m_stated.printed) {
            return false;
        }
        const StatedProgress::Printed& printed = *m_stated.printed;
        if (printed.total == 0) {
            const std::optional<Pace> epochs = epochPace(printed.epochs);
            return epochs && take(Basis::Printed, *epochs, printed.epochs, true);
        }
        const bool isCurrent = printed.attempt == m_attempt;
        Pace pace{static_cast<double>(printed.count)};
        pace.perSecond =
            !isCurrent ? std::nullopt
            : printed.secondsLeft
                ? rateOf(static_cast<double>(printed.total - printed.count), *printed.secondsLeft)
                : rateOf(static_cast<double>(printed.count - printed.firstCount), attemptSeconds());
        m_progress.stepsPerSecond = m_progress.stepsPerSecond ? m_progress.stepsPerSecond : pace.perSecond;
        return take(Basis::Printed, pace, printed.total, printed.total == printed.epochs);
    }

    const ListedRun& m_listed;
    const Run& m_run;
    const StatedProgress& m_stated;
    double m_now;
    int m_attempt;
    /// Both are there, or neither is.
    const ScalarEntry* m_main = nullptr;
    std::optional<Pace> m_steps;
    RunProgress m_progress;
};

} // namespace

RunProgress progressOf(const ListedRun& listed, double now) {
    return ProgressReader(listed, now).read();
}

bool isGoing(const ListedRun& listed, double now) {
    constexpr double kLongestSilence = 300;
    const std::optional<RunStatus> status = statusOf(listed.run);
    return status ? status->state == RunState::Running
                  : now - listed.lastActivity().value_or(0) < kLongestSilence;
}

QString describeSeconds(double seconds) {
    const qint64 minutes = std::llround(std::min(seconds, 1e12) / 60);
    const qint64 hours = (minutes + 30) / 60;
    return seconds < 90   ? Tr::tr("%1 s").arg(std::llround(seconds))
           : minutes < 60 ? Tr::tr("%1 min").arg(minutes)
           : hours < 24   ? Tr::tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60)
                          : Tr::tr("%1 d %2 h").arg(hours / 24).arg(hours % 24);
}

QString describeBriefly(const RunProgress& progress) {
    if (!progress.share) {
        return {};
    }
    const QString share = Tr::tr("%1 %").arg(static_cast<int>(100 * *progress.share));
    return progress.secondsLeft ? Tr::tr("%1 · %2 left").arg(share, describeSeconds(*progress.secondsLeft))
                                : share;
}

QString describeOverrun(const RunProgress& progress) {
    return progress.secondsTooLong ? Tr::tr("At this speed, it needs %1 more than its time limit leaves. "
                                            "Make sure that it writes checkpoints, and resume it afterwards.")
                                         .arg(describeSeconds(*progress.secondsTooLong))
                                   : QString();
}

} // namespace stepwatch
