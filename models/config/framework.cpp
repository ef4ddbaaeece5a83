#include "models/config/framework.h"

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

const std::vector<Framework>& frameworks() {
    static const std::vector<Framework> all = [] {
        const auto words = [](const QString& text) { return text.split(u' '); };
        const QStringList common = words(u"losses weights biases gradients default all"_s);
        const auto layerPatternsWith = [](const QString& losses) {
            return QHash<QString, QString>{{u"weights"_s, u"^(?!gradient).*weight"_s},
                                           {u"biases"_s, u"^(?!gradient).*bias"_s},
                                           {u"gradients"_s, u"^gradient"_s},
                                           {u"losses"_s, losses}};
        };
        return std::vector<Framework>{
            {u"pytorch"_s, common, {u"losses"_s}, layerPatternsWith(u"[Ll]oss_(?!input).*output"_s)},
            {u"tensorflow"_s,
             common + words(u"metrics inputs outputs layers sm_metrics optimizer_variables"_s),
             words(u"losses metrics sm_metrics"_s),
             {{u"biases"_s, u"^(?!gradient).*bias"_s}}},
            {u"mxnet"_s, common, {u"losses"_s}, layerPatternsWith(u"loss._(?!input).*output"_s)},
            {u"xgboost"_s,
             words(u"metrics losses hyperparameters predictions labels feature_importance average_shap "
                   "full_shap trees default all"_s),
             {u"metrics"_s},
             {{u"metrics"_s, u"^[a-zA-z]+-[a-zA-z0-9]+$"_s},
              {u"losses"_s, u"^[a-zA-z]+-.+(?<!auc|map)$"_s},
              {u"hyperparameters"_s, u"^hyperparameters/"_s},
              {u"predictions"_s, u"^predictions$"_s},
              {u"labels"_s, u"^labels$"_s},
              {u"feature_importance"_s, u"^feature_importance/"_s},
              {u"average_shap"_s, u"^average_shap/.*[^/bias]$"_s},
              {u"full_shap"_s, u"^full_shap/.*[^/bias]$"_s},
              {u"trees"_s, u"^trees/"_s}},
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
