#include "models/rules/rule.h"

using namespace Qt::StringLiterals;

namespace stepwatch::weight_update_ratio_rule {

namespace {

const Field kLarge =
    Rule::threshold("large", "10", QT_TRANSLATE_NOOP("Field", "Change between saved steps above"),
                    QT_TRANSLATE_NOOP("Field", "As a multiple of the weight's norm."));
const Field kSmall =
    Rule::threshold("small", "1e-8", QT_TRANSLATE_NOOP("Field", "Change for each step below"));
const Field kSteps =
    Rule::threshold("steps", "100", QT_TRANSLATE_NOOP("Field", "Steps that it must stay so small"));

struct Updates {
    /// Such a weight grows manyfold at first, by design.
    std::optional<bool> startedAtZero;
    std::optional<Figures> firstLeap;
    int leaps = 0;
    Streak tiny;

    void add(const Figures& figures, double large, double small) {
        startedAtZero = startedAtZero.value_or(figures.zeroShare == 1);
        if (!figures.isFinite() || std::isnan(figures.change)) {
            return;
        }
        if (!*startedAtZero && figures.change > large && leaps++ == 0) {
            firstLeap = figures;
        }
        if (figures.change > 0) { // what does not move at all is frozen, or waits for accumulated gradients
            tiny.add(figures, figures.updateRatio() < small);
        }
    }
};

class WeightUpdateRatio : public Rule {
    Q_DECLARE_TR_FUNCTIONS(WeightUpdateRatio)

public:
    using Rule::Rule;

    Verdict examine(const Evidence& evidence) override {
        const double large = setting(kLarge);
        const double small = setting(kSmall);
        Verdict verdict{.need = needOf(u"weights"_s, true)};
        for (const SavedTensor* tensor : evidence.tensors(TensorRole::Weight)) {
            verdict.need = tensor->refs && !tensor->isHistogram ? QString() : verdict.need;
            if (!tensor->layout || tensor->layout->shape.size() < 2) {
                continue;
            }
            const Updates& updates =
                m_updates.catchUp(tensor->key, tensor->figures, [=](Updates& state, const Figures& figures) {
                    state.add(figures, large, small);
                });
            const Streak& tiny = updates.tiny;
            if (const auto& leap = updates.firstLeap) {
                verdict.findings.push_back(
                    {placeOf(*tensor, leap->step),
                     tr("By step %2, %1 had changed by %3 times its norm since the saved step before.")
                         .arg(nameOf(tensor->key), QString::number(leap->step), number(leap->change)),
                     tr("Try a lower learning rate or gradient clipping."), updates.leaps, u"large"_s});
            }
            // One that moved before has converged, and one whose updates grow is warming up.
            const bool isStuck = !tiny.wasBroken && tiny.last.updateRatio() < 2 * tiny.first.updateRatio() &&
                                 tiny.last.step > evidence.warmUpEnd;
            if (isStuck && tiny.length >= setting(patience()) && tiny.modeSteps() >= setting(kSteps)) {
                verdict.findings.push_back(
                    {placeOf(*tensor, tiny.first.step),
                     tr("Since step %2, %1 has changed by less than %3 of its norm a step; now it is %4.")
                         .arg(nameOf(tensor->key), QString::number(tiny.first.step), number(small),
                              number(tiny.last.updateRatio())),
                     tr("Try a higher learning rate, and look at the layer's gradient."), 1, u"small"_s});
            }
        }
        return verdict;
    }

private:
    Follower<Updates> m_updates;
};

const RuleRegistration<WeightUpdateRatio> kRegistration(
    {"weight_update_ratio",
     QT_TRANSLATE_NOOP("Field", "Weight update ratio"),
     QT_TRANSLATE_NOOP("Field",
                       "A weight changes by far too much, or has never changed by more than a trace."),
     Severity::Warning,
     {kLarge, kSmall, kSteps, Rule::patience()}});

} // namespace

} // namespace stepwatch::weight_update_ratio_rule
