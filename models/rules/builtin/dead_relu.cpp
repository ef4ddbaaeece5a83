#include "models/rules/rule.h"

namespace stepwatch {

namespace {

const Field kPercent = Rule::threshold(
    "percent", "50", QT_TRANSLATE_NOOP("Field", "Dead units in a layer (%)"),
    QT_TRANSLATE_NOOP("Field", "A unit is dead if it is above zero for less than 1 % of a batch."));

class DeadRelu : public Rule {
    Q_DECLARE_TR_FUNCTIONS(DeadRelu)

public:
    using Rule::Rule;

    Verdict examine(const Evidence& evidence) override {
        const double limit = setting(kPercent) / 100;
        const std::vector<const SavedTensor*> outputs = evidence.tensors(TensorRole::Output);
        Verdict verdict{.need = needOfOutputs()};
        for (const SavedTensor* tensor : outputs) {
            verdict.need = tensor->refs ? QString() : verdict.need;
            // A ReLU is known by its values, as a Sequential gives it no name. But the first layer may only
            // reshape sparse data.
            if (tensor->key.tag == outputs.front()->key.tag &&
                !tensor->key.tag.contains(u"relu", Qt::CaseInsensitive)) {
                continue;
            }
            const Streak& streak = m_streaks.of(*tensor, [limit](const Figures& figures) {
                return unlessUnknown(figures.minimum, figures.deadShare > limit && figures.minimum == 0 &&
                                                          figures.zeroShare >= figures.deadShare * 0.99);
            });
            if (streak.length >= setting(patience())) {
                verdict.findings.push_back(
                    {placeOf(*tensor, streak.first.step),
                     tr("Since step %2, more than %3 of the units of %1 have been dead; now %4 are.")
                         .arg(nameOf(tensor->key), QString::number(streak.first.step), percent(limit),
                              percent(streak.last.deadShare)),
                     tr("Try a lower learning rate, LeakyReLU or GELU, or normalisation in front of the "
                        "layer.")});
            }
        }
        return verdict;
    }

private:
    Streaks m_streaks;
};

const RuleRegistration<DeadRelu>
    kRegistration({"dead_relu",
                   QT_TRANSLATE_NOOP("Field", "Dead ReLU"),
                   QT_TRANSLATE_NOOP("Field", "Most units of a layer put out zero for every input."),
                   Severity::Warning,
                   {kPercent, Rule::patience()}});

} // namespace

} // namespace stepwatch
