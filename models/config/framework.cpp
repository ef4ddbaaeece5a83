#include "models/config/framework.h"

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

const std::vector<Framework>& frameworks() {
    static const std::vector<Framework> all = [] {
        const auto words = [](const QString& text) { return text.split(u' '); };
        const QStringList common = words(u"losses weights biases gradients default all"_s);
        return std::vector<Framework>{
            {u"pytorch"_s, common, {u"losses"_s}},
            {u"tensorflow"_s,
             common + words(u"metrics inputs outputs layers sm_metrics optimizer_variables"_s),
             words(u"losses metrics sm_metrics"_s)},
            {u"mxnet"_s, common, {u"losses"_s}},
            {u"xgboost"_s,
             words(
                 u"metrics losses hyperparameters predictions labels feature_importance average_shap full_shap trees default all"_s),
             {u"metrics"_s},
             10},
        };
    }();
    return all;
}

} // namespace

QStringList Framework::names() {
    QStringList names;
    std::ranges::transform(frameworks(), std::back_inserter(names), &Framework::name);
    return names;
}

const Framework& Framework::named(const QString& name) {
    const auto found = std::ranges::find(frameworks(), name, &Framework::name);
    return found == frameworks().end() ? frameworks().front() : *found;
}

} // namespace stepwatch
