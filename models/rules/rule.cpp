#include "models/rules/rule.h"

#include <QRegularExpression>

#include <cmath>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

std::vector<RuleKind>& registry() {
    static std::vector<RuleKind> kinds;
    return kinds;
}

} // namespace

Field Rule::threshold(const char* key, const char* fallback, const char* label, const char* help) {
    return {.key = QString::fromLatin1(key),
            .type = Field::Type::Number,
            .label = label,
            .help = help,
            .fallback = QString::fromLatin1(fallback)};
}

const Field& Rule::patience() {
    static const Field kPatience =
        threshold("patience", "3", QT_TRANSLATE_NOOP("Field", "Saved steps in a row"));
    return kPatience;
}

double Rule::setting(const Field& field) const {
    const Json& given = m_settings[field.key];
    const double value = (given.isNumber() ? given.text() : field.fallback).toDouble();
    return field.key == patience().key ? std::max(value, 1.0) : value;
}

QString Rule::number(double value) {
    if (!std::isfinite(value)) {
        return std::isnan(value) ? u"NaN"_s : tr("infinity");
    }
    const bool isWhole = std::abs(value) >= 100 && std::abs(value) < 1e6;
    return (isWhole ? QString::number(value, 'f', 0) : QString::number(value, 'g', 3))
        .remove(u'+')
        .replace(u"e0"_s, u"e"_s)
        .replace(u"e-0"_s, u"e-"_s)
        .replace(u'.', tr(".", "The decimal separator"));
}

QString Rule::percent(double share) {
    return tr("%1 %").arg(number(100 * share));
}

QString Rule::nameOf(const SeriesKey& key) {
    const bool saysMode = key.mode == Mode::Eval || key.mode == Mode::Predict;
    return saysMode ? u"%1 (%2)"_s.arg(key.tag, modeName(key.mode)) : key.tag;
}

QString Rule::needOf(const QString& collection, bool whole) {
    return (whole ? tr("Turn on the “%1” collection in the hook config, without reductions.")
                  : tr("Turn on the “%1” collection in the hook config."))
        .arg(collection);
}

Finding Rule::findingAt(const Evidence& evidence, const Observation& seen, const QString& message,
                        const QString& advice, const char* key) {
    return {.evidence = evidence.placeOf(seen.text(key), seen.step),
            .message = message,
            .advice = advice,
            .source = seen.text("source")};
}

QString Rule::layerOf(const Observation& seen, const char* key) {
    QString name = seen.text(key);
    static const QRegularExpression ending(uR"([._](in_proj_)?(weight|bias)(_[a-z]+_l\d+\w*)?\z)"_s);
    return name.isEmpty() ? tr("the model") : name.remove(ending);
}

QString Rule::needOfChecks(const Evidence& evidence) {
    return evidence.checks.hasNewer()  ? tr("The hook's checks need a newer Stepwatch.")
           : evidence.checks.isEmpty() ? tr("Launch the PyTorch script with Record tensors.")
                                       : QString();
}

QString Rule::needOfOutputs() {
    return tr("Add a collection with the pattern “_(in|out)put_” to the hook config, without reductions.");
}

QString Rule::needOfLoss() {
    return tr("Turn on the “losses” collection, or log a metric with “loss” in its name.");
}

QString Rule::needOfValidationLoss() {
    return tr("Save the “losses” collection in TRAIN and EVAL, or log two metrics such as train/loss and "
              "val/loss.");
}

const std::vector<RuleKind>& ruleKinds() {
    return registry();
}

QString titleOfRule(const QString& name) {
    const auto kind = std::ranges::find(ruleKinds(), name, &RuleKind::key);
    return kind == ruleKinds().end() ? name : kind->titleText();
}

void registerRule(RuleKind kind) {
    registry().push_back(std::move(kind));
    std::ranges::sort(registry(), {}, [](const RuleKind& each) { return std::string_view(each.title); });
}

} // namespace stepwatch
