#include "models/rules/rule.h"

namespace stepwatch::stalled_rule {

namespace {

const Field kSeconds = Rule::threshold(
    "seconds", "1800", QT_TRANSLATE_NOOP("Field", "Silence (s)"),
    QT_TRANSLATE_NOOP("Field", "Or three times the longest earlier silence, if that is more."));

struct Pace {
    double latest = 0;
    double longestPause = 0;

    void add(const Point& point) {
        if (isKnownTime(point.wallTime)) {
            longestPause = latest > 0 ? std::max(longestPause, point.wallTime - latest) : 0;
            latest = std::max(latest, point.wallTime);
        }
    }
};

class Stalled : public Rule {
    Q_DECLARE_TR_FUNCTIONS(Stalled)

public:
    using Rule::Rule;

    Verdict examine(const Evidence& evidence) override {
        const auto& scalars = evidence.data.scalars;
        if (!evidence.runningSince || scalars.empty()) {
            return {};
        }
        // The metric that is logged most often sets the pace. One without times counts from when it was seen
        // to grow.
        const ScalarEntry& busiest = *std::ranges::max_element(
            scalars, {}, [](const ScalarEntry& entry) { return entry.series->size(); });
        const std::optional<ValueRange> times = evidence.data.timeSpan();
        if (std::exchange(m_points, evidence.data.pointCount()) != evidence.data.pointCount()) {
            m_grownAt = m_grownAt == 0 && times ? times->highest : evidence.now;
        }
        const double silence =
            evidence.now - std::max({m_grownAt, times ? times->highest : 0, *evidence.runningSince});
        const double allowed = std::max(setting(kSeconds), 3 * m_paces.catchUp(busiest).longestPause);
        if (silence <= allowed + evidence.data.tracked.flushDelay) {
            return {};
        }
        const qint64 step = (*busiest.series)[busiest.series->size() - 1].step;
        const QString time =
            silence < 120 ? tr("%1 s").arg(qRound(silence)) : tr("%1 min").arg(qRound64(silence / 60));
        return {{{{busiest.key, step},
                  tr("The run is still going, but has logged nothing for %1, since step %2.")
                      .arg(time, QString::number(step)),
                  tr("Look at the Console and the System view for a worker that waits for the others, for "
                     "data or for a disk.")}}};
    }

private:
    Follower<Pace> m_paces;
    std::size_t m_points = 0;
    double m_grownAt = 0;
};

const RuleRegistration<Stalled> kRegistration(
    {"stalled",
     QT_TRANSLATE_NOOP("Field", "Stalled"),
     QT_TRANSLATE_NOOP("Field", "A run that Stepwatch launched is still going, but has stopped logging."),
     Severity::Serious,
     {kSeconds}});

} // namespace

} // namespace stepwatch::stalled_rule
