#include "models/rules/nan_origin.h"

#include <ranges>

namespace stepwatch::non_finite_rule {

namespace {

using Kind = Finding::Place::Kind;

/// Where a series is not finite.
struct Outage {
    /// The start of the first outage that has ended, unless that is only a placeholder at the very start.
    std::optional<Figures> firstPassed;
    int passed = 0;
    Streak latest;
    int longestPassed = 0;
    qint64 finiteCount = 0;
    qint64 count = 0;
    /// The points from one outage to the next, or -1 once that has varied.
    qint64 period = 0;
    qint64 lastStart = 0;

    /// A table has NaN in the rows where a metric was not taken, as between validations.
    bool isFiller() const {
        const bool isRegular = passed >= 3 && period > 0;
        return passed > 0 && (2 * finiteCount <= count || isRegular) && latest.length <= 2 * longestPassed &&
               latest.last.hasNan == (latest.length > 0);
    }

    void add(const Figures& figures) {
        ++count;
        finiteCount += figures.isFinite() ? 1 : 0;
        if (!figures.isFinite() && latest.length == 0) {
            const qint64 distance = count - std::exchange(lastStart, count);
            period = passed == 0 ? 0 : period == 0 || period == distance ? distance : -1;
        }
        if (figures.isFinite() && latest.length > 0 && (latest.wasBroken || latest.length > 1)) {
            firstPassed = firstPassed.value_or(latest.first);
            ++passed;
            longestPassed = std::max(longestPassed, latest.length);
        }
        latest.add(figures, !figures.isFinite());
    }
};

/// A gradient scaler overflows on purpose, and masks hold infinities, so not everything that is not finite is
/// an alarm.
enum class Standing {
    Passed,  ///< it is finite again
    Ongoing, ///< too young, or of too little meaning
    Proof,
};

struct Suspect {
    Finding::Place place;
    TensorRole role;
    Figures figures;
    Standing standing;
    /// Worth a warning by itself.
    bool isNotable = false;
    int count = 1;
    bool isCaught = false;
};

/// Within one step, parameters come first, then the forward pass, then the backward one.
bool comesFirst(const Suspect& one, const Suspect& other) {
    const auto rank = [](const Suspect& each) {
        return std::tuple(each.place.step, each.role == TensorRole::Input ? TensorRole::Output : each.role,
                          !each.place.isTensor());
    };
    return rank(one) < rank(other);
}

class NonFinite : public Rule {
    Q_DECLARE_TR_FUNCTIONS(NonFinite)

public:
    using Rule::Rule;

    Verdict examine(const Evidence& evidence) override {
        m_suspects.clear();
        m_patience = setting(patience());
        m_isRunning = evidence.runningSince.has_value();
        addTensors(evidence.set);
        addMetrics(evidence);
        const bool wasCaught = addCaught(evidence.set);
        std::ranges::stable_sort(m_suspects, comesFirst);
        const auto proof = std::ranges::find(m_suspects, Standing::Proof, &Suspect::standing);
        if (proof == m_suspects.end()) {
            return withoutProof(evidence);
        }
        const qint64 step = proof->place.step;
        std::erase_if(m_suspects, [step](const Suspect& each) {
            return each.standing == Standing::Passed && each.place.step != step;
        });
        if (const auto known = std::ranges::find_if(m_suspects, &Suspect::isCaught);
            known != m_suspects.end()) {
            std::rotate(m_suspects.begin(), known, known + 1);
        }
        Finding finding = describe(wasCaught, !evidence.checks.isEmpty());
        if (const std::optional<Finding> origin = originOf(evidence, step)) {
            finding.message = wasCaught ? finding.message + u' ' + origin->message : origin->message;
            finding.advice = origin->advice;
            finding.source = origin->source;
            finding.explainedBy = origin->explainedBy;
            if (origin->evidence.step < finding.evidence.step) {
                finding.others.push_back(std::exchange(finding.evidence, origin->evidence));
            }
        }
        return {{finding}};
    }

private:
    /// The latest that the checks have explained by that step, on the rank that had it first.
    static std::optional<Finding> originOf(const Evidence& evidence, qint64 step) {
        const Observation* best = nullptr;
        for (const CheckLog* log : evidence.checks.ranks()) {
            const Observations all = (*log)["nan"];
            const auto last = std::find_if(all.rbegin(), all.rend(),
                                           [step](const Observation& each) { return each.step <= step; });
            // One rank's NaN reaches the others as a gradient.
            const auto order = [](const Observation& each) {
                return std::pair(each.step, each.text("origin") == u"gradient");
            };
            best = last != all.rend() && (best == nullptr || order(*last) < order(*best)) ? &*last : best;
        }
        return best == nullptr ? std::nullopt : NanOrigin::describe(evidence, *best);
    }

    /// The saved tensors are finite so far. The checks see every step, so they may know more.
    Verdict withoutProof(const Evidence& evidence) const {
        std::optional<Finding> origin = originOf(evidence, std::numeric_limits<qint64>::max());
        if (const Observation* skipping = evidence.checks.standing("skipped_steps")) {
            return {{origin.value_or(NanOrigin::describeSkipping(evidence, *skipping))}};
        }
        if (!origin) {
            return warnings();
        }
        const Observations losses = evidence.checks["loss"];
        const bool hasRecovered = !losses.empty() && losses.back().step > origin->evidence.step &&
                                  std::isfinite(losses.back()["value"]);
        origin->isMinor = origin->isEvent = hasRecovered || m_isRunning;
        origin->subject = origin->isMinor ? QStringLiteral("minor") : QString();
        return {{*origin}};
    }

    /// The hook knows the order of execution, so its answer counts even if that tensor was not saved.
    bool addCaught(const TensorSet& set) {
        if (!set.firstNan) {
            return false;
        }
        const auto& [key, step] = *set.firstNan;
        const auto known = std::ranges::find_if(m_suspects, [&](const Suspect& each) {
            return each.place.key == key && each.place.step == step;
        });
        Suspect& caught = known != m_suspects.end()
                              ? *known
                              : m_suspects.emplace_back(Suspect{{key, step, Kind::Tensor},
                                                                TensorName::parse(key.tag).role,
                                                                {.step = step, .hasNan = true},
                                                                Standing::Proof});
        caught.standing = Standing::Proof;
        caught.isCaught = true;
        return true;
    }

    void addTensors(const TensorSet& set) {
        const auto add = [this](const SavedTensor& tensor) {
            if (tensor.firstNonFiniteStep) {
                const Outage& outage =
                    m_tensors.catchUp(tensor.key, tensor.figures,
                                      [](Outage& state, const Figures& figures) { state.add(figures); });
                addSuspect(
                    {tensor.key, 0,
                     tensor.number && tensor.name.role == TensorRole::Loss ? Kind::Metric : Kind::Tensor},
                    tensor.name.role, outage,
                    tensor.name.isParameter() || tensor.name.role == TensorRole::Loss);
            }
        };
        const auto isGradient = [](const SavedTensor& tensor) {
            return tensor.name.role == TensorRole::Gradient;
        };
        std::ranges::for_each(set.tensors | std::views::filter(std::not_fn(isGradient)), add);
        std::ranges::for_each(set.tensors | std::views::reverse | std::views::filter(isGradient), add);
    }

    void addMetrics(const Evidence& evidence) {
        constexpr int kLongestFiller = 25;
        for (const auto& [key, series] : evidence.data.scalars) {
            if (key.mode == Mode::None && hasOutage(key, *series)) {
                const Outage& outage = m_metrics.catchUp(key, *series, [](Outage& state, const Point& point) {
                    state.add({.step = point.step,
                               .hasNan = std::isnan(point.value),
                               .hasInfinity = std::isinf(point.value)});
                });
                const MetricRole role = roleOfMetric(key);
                // Before the second validation, nothing tells how often one is due.
                const bool awaitsValidation = role != MetricRole::TrainingLoss && outage.finiteCount <= 1 &&
                                              outage.latest.length < kLongestFiller &&
                                              outage.latest.last.hasNan;
                if (outage.isFiller() || awaitsValidation) {
                    continue;
                }
                const bool isLoss = role == MetricRole::TrainingLoss || role == MetricRole::ValidationLoss;
                addSuspect({key},
                           isLoss                             ? TensorRole::Loss
                           : role == MetricRole::GradientNorm ? TensorRole::Gradient
                                                              : TensorRole::Other,
                           outage, isLoss);
            }
        }
    }

    /// By the index of each block, so that healthy metrics cost next to nothing.
    bool hasOutage(const SeriesKey& key, const ScalarSeries& series) {
        auto& [lineage, clean] = m_cleanPoints[key];
        clean = std::exchange(lineage, series.lineage()) == series.lineage() ? clean : 0;
        for (; clean < series.size();
             clean = std::min(series.size(), (clean / PointBlock::kCapacity + 1) * PointBlock::kCapacity)) {
            const PointBlock& block = series.block(clean / PointBlock::kCapacity);
            if (!std::ranges::all_of(block.notableValues(),
                                     [](double value) { return std::isfinite(value); })) {
                return true;
            }
        }
        return false;
    }

    void addSuspect(Finding::Place place, TensorRole role, const Outage& outage, bool alwaysCounts) {
        const Streak& latest = outage.latest;
        // Bad from its first step on, as a mask is. A caught NaN saves many tensors for one step only.
        const bool isHarmless = !latest.wasBroken && role != TensorRole::Gradient &&
                                role != TensorRole::Output && (latest.length > 1 || !latest.last.hasNan);
        const bool isMaskedOutput =
            !latest.wasBroken && role == TensorRole::Output && latest.length > 1 && !latest.last.hasNan;
        if (outage.firstPassed) {
            place.step = outage.firstPassed->step;
            m_suspects.push_back(
                {place, role, *outage.firstPassed, Standing::Passed, alwaysCounts, outage.passed});
        }
        if (latest.length == 0 || (!alwaysCounts && (isHarmless || isMaskedOutput))) {
            return;
        }
        // A loss may come back, so a run is not stopped for one bad step. A parameter never does.
        const bool mayRecover = role == TensorRole::Loss && (m_isRunning || outage.passed > 0);
        const bool isProof =
            (alwaysCounts && !mayRecover) || (latest.length >= m_patience && role != TensorRole::Other);
        place.step = latest.first.step;
        m_suspects.push_back({place, role, latest.first, isProof ? Standing::Proof : Standing::Ongoing,
                              latest.length >= m_patience});
    }

    Verdict warnings() const {
        Verdict verdict;
        for (const Suspect& suspect : m_suspects | std::views::filter(&Suspect::isNotable)) {
            const QString sentence = suspect.standing == Standing::Passed
                                         ? tr("At step %2, %1 was %3, and then finite again.")
                                         : tr("Since step %2, %1 has been %3.");
            verdict.findings.push_back(
                {suspect.place,
                 sentence.arg(nameOf(suspect.place.key), QString::number(suspect.place.step),
                              suspect.figures.hasNan ? tr("NaN") : tr("infinite")),
                 tr("Look for an empty batch or class, or a division that can meet zero."),
                 suspect.count,
                 QStringLiteral("minor"),
                 {},
                 true});
            verdict.findings.back().isEvent = true;
        }
        return verdict;
    }

    Finding describe(bool wasCaught, bool hasHook) const {
        const Suspect& first = m_suspects.front();
        const QString name = nameOf(first.place.key);
        const QString step = QString::number(first.place.step);
        const QString what = first.figures.hasNan ? tr("NaN") : tr("infinite");
        Finding finding{first.place};
        const auto tensor =
            std::ranges::find_if(m_suspects, [](const Suspect& each) { return each.place.isTensor(); });
        if (tensor == m_suspects.begin() || tensor == m_suspects.end()) {
            finding.message = (m_suspects.size() > 1 ? tr("At step %2, %1 was the first to turn %3.")
                                                     : tr("At step %2, %1 turned %3."))
                                  .arg(name, step, what);
        } else {
            finding.message =
                tr("At step %2, %1 turned %3, and the first saved tensor to follow was %4, at step %5.")
                    .arg(name, step, what, nameOf(tensor->place.key), QString::number(tensor->place.step));
        }
        finding.advice =
            first.role == TensorRole::Input ? tr("Check the data and the layer before it.")
            : first.figures.step == 0
                ? tr("Check the data, and look for a logarithm, root or division that can meet zero.")
                : tr("Try a lower learning rate or gradient clipping, and look for a logarithm, root or "
                     "division that can meet zero.");
        if (!wasCaught) {
            finding.advice +=
                u' ' + (hasHook || tensor != m_suspects.end()
                            ? tr("“Catch the first NaN” in the hook config names the very layer.")
                            : tr("With Record tensors, the hook names the operation that makes it."));
        }
        std::ranges::transform(m_suspects.begin() + 1, m_suspects.end(), std::back_inserter(finding.others),
                               &Suspect::place);
        return finding;
    }

    Follower<Outage> m_tensors;
    Follower<Outage> m_metrics;
    /// The lineage of each metric, and how many of its first points are finite.
    std::map<SeriesKey, std::pair<quint64, std::size_t>> m_cleanPoints;
    std::vector<Suspect> m_suspects;
    double m_patience = 0;
    bool m_isRunning = false;
};

const RuleRegistration<NonFinite> kRegistration(
    {"non_finite",
     QT_TRANSLATE_NOOP("Field", "NaN or infinity"),
     QT_TRANSLATE_NOOP("Field",
                       "A loss or a parameter is not finite, or a gradient or an activation stays so."),
     Severity::Serious,
     {Rule::patience()},
     {"loss_zero", "chance_level", "all_zero"}});

} // namespace

} // namespace stepwatch::non_finite_rule
