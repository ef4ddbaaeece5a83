#include "models/compare/hparam_order.h"

#include "models/base/natural_order.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

enum class Interest { Varying, OfSomeRuns, Usual, Other, Default };

Interest interestOf(const SurveyedHparam& hparam) {
    static const QRegularExpression usual(
        uR"((?:\A|[./])(?:lr|learning_rate|(?:per_device_train_|train_)?batch_size|(?:max_|num_|num_train_)?epochs)"
        uR"(|max_steps|weight_decay|warmup_\w+|optim(?:izer)?|\w*accum\w*|dropout|model(?:_name)?|seed)\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    if (hparam.varies && !namesOutput(hparam.name)) {
        return Interest::Varying;
    }
    if (!hparam.isInAllRuns && !hparam.isDefault) {
        return hparam.name.contains(usual) ? Interest::Varying : Interest::OfSomeRuns;
    }
    return hparam.isDefault              ? Interest::Default
           : hparam.name.contains(usual) ? Interest::Usual
                                         : Interest::Other;
}

} // namespace

bool namesOutput(const QString& hparam) {
    static const QRegularExpression ofOutput(
        uR"((?:(?:out|output|log|logging|save|root|checkpoint|ckpt)_?(?:dir|path|folder)|run_?name)\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return hparam.contains(ofOutput);
}

HparamOrder orderHparams(std::vector<SurveyedHparam> hparams) {
    constexpr qsizetype kFew = 12;
    std::ranges::sort(hparams, naturallyBefore, &SurveyedHparam::name);
    QMap<Interest, QStringList> names;
    for (const SurveyedHparam& hparam : hparams) {
        names[interestOf(hparam)] << hparam.name;
    }
    HparamOrder order;
    for (const auto& [interest, some] : std::as_const(names).asKeyValueRange()) {
        const bool leads = interest == Interest::Varying || interest == Interest::Usual ||
                           (interest != Interest::Default && some.size() <= kFew);
        (leads ? order.leading : order.trailing) << some;
    }
    return order;
}

} // namespace stepwatch
