#include "models/rules/rule.h"

#include <bit>

namespace stepwatch {

namespace {

const Field kFactor =
    Rule::threshold("factor", "100", QT_TRANSLATE_NOOP("Field", "Times the earlier highest norm"));
const Field kLeast = Rule::threshold(
    "least", "100", QT_TRANSLATE_NOOP("Field", "And a norm above"),
    QT_TRANSLATE_NOOP("Field", "So that a gradient that grows from next to nothing raises no alarm."));

struct Growth {
    struct Burst {
        qint64 step;
        double norm;
        double usual;
    };

    std::size_t count = 0;
    double highest = 0;
    /// The highest as of the last power of two of points, and as of the one before.
    double recent = 0;
    double usual = 0;
    std::optional<Burst> burst;
    double peak = 0;

    void add(qint64 step, double norm, double factor, double least) {
        if (!std::isfinite(norm)) { // a gradient scaler does that on purpose
            return;
        }
        if (!burst && usual > 0 && norm > least && norm > factor * usual) {
            burst = {step, norm, usual};
        }
        peak = burst ? std::max(peak, norm) : peak;
        highest = std::max(highest, norm);
        if (std::has_single_bit(++count)) {
            usual = std::exchange(recent, highest);
        }
    }
};

class ExplodingGradient : public Rule {
    Q_DECLARE_TR_FUNCTIONS(ExplodingGradient)

public:
    using Rule::Rule;

    Verdict examine(const Evidence& evidence) override {
        const double factor = setting(kFactor);
        const double least = setting(kLeast);
        const std::vector<const SavedTensor*> gradients = evidence.tensors(TensorRole::Gradient);
        Verdict verdict{.need =
                            gradients.empty() && evidence.gradientNorms.empty()
                                ? tr("Turn on the “gradients” collection, or log a metric such as grad_norm.")
                                : QString()};
        for (const SavedTensor* tensor : gradients) {
            report(
                verdict, placeOf(*tensor, 0),
                m_tensors.catchUp(tensor->key, tensor->figures, [=](Growth& growth, const Figures& figures) {
                    growth.add(figures.step,
                               !figures.isFinite()        ? Figures::kUnknown
                               : std::isnan(figures.norm) ? figures.largestMagnitude
                                                          : figures.norm,
                               factor, least);
                }));
        }
        for (const ScalarEntry* metric : evidence.gradientNorms) {
            report(verdict, {metric->key},
                   m_metrics.catchUp(metric->key, *metric->series, [=](Growth& growth, const Point& point) {
                       growth.add(point.step, point.value, factor, least);
                   }));
        }
        return verdict;
    }

private:
    static void report(Verdict& verdict, Finding::Place place, const Growth& growth) {
        if (const auto& burst = growth.burst) {
            place.step = burst->step;
            const QString name =
                place.isTensor ? tr("the norm of %1").arg(nameOf(place.key)) : nameOf(place.key);
            const QString message =
                growth.peak > 2 * burst->norm
                    ? tr("At step %2, %1 rose to %3 from at most %4 earlier, and went on to %5.")
                          .arg(name, QString::number(place.step), number(burst->norm), number(burst->usual),
                               number(growth.peak))
                    : tr("At step %2, %1 rose to %3 from at most %4 earlier.")
                          .arg(name, QString::number(place.step), number(burst->norm), number(burst->usual));
            verdict.findings.push_back(
                {place, message, tr("Try gradient clipping, a lower learning rate or a longer warm-up.")});
        }
    }

    Follower<Growth> m_tensors;
    Follower<Growth> m_metrics;
};

const RuleRegistration<ExplodingGradient> kRegistration(
    {"exploding_gradient",
     QT_TRANSLATE_NOOP("Field", "Exploding gradient"),
     QT_TRANSLATE_NOOP("Field",
                       "A gradient grows far beyond anything that it was in the earlier part of the run."),
     Severity::Serious,
     {kFactor, kLeast}});

} // namespace

} // namespace stepwatch
