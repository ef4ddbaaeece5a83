#include "models/tensors/tensor_names.h"

#include <QRegularExpression>

#include <array>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;
constexpr auto kAnyCase = QRegularExpression::CaseInsensitiveOption;

} // namespace

TensorName TensorName::parse(const QString& name) {
    static const QRegularExpression gradient(uR"(\A(grad(ient)?s?/)+|[./_]grad(ient)?s?(/histogram)?\z)"_s,
                                             kAnyCase);
    static const QRegularExpression collection(uR"(\A(weights|biases|param(eter)?s)/|(/histogram|:0)\z)"_s,
                                               kAnyCase);
    static const QRegularExpression loss(uR"([Ll]oss_(?!input).*output)"_s);
    static const QRegularExpression activation(uR"(_(input|output)_\d+\z)"_s);
    static const QRegularExpression weight(uR"(weight|kernel|embeddings|gamma)"_s, kAnyCase);
    static const QRegularExpression bias(uR"((bias|beta)[^./]*\z)"_s, kAnyCase);

    QString parameter = QString(name).remove(gradient);
    const bool isGradient = parameter != name;
    parameter.remove(collection);
    const bool isOfBias = parameter.contains(bias);
    if (isGradient) {
        return {TensorRole::Gradient, parameter, isOfBias};
    }
    if (name.contains(loss)) {
        return {TensorRole::Loss};
    }
    if (const QRegularExpressionMatch match = activation.match(name); match.hasMatch()) {
        return {match.captured(1) == "input"_L1 ? TensorRole::Input : TensorRole::Output};
    }
    if (!name.startsWith("scalar/"_L1) && (isOfBias || name.contains(weight))) {
        return {isOfBias ? TensorRole::Bias : TensorRole::Weight, parameter, isOfBias};
    }
    return {};
}

QString TensorName::usualCollection() const {
    static const std::array kNames{u"weights"_s, u"biases"_s,    u"inputs"_s, u"outputs"_s,
                                   u"losses"_s,  u"gradients"_s, u"default"_s};
    return kNames.at(static_cast<std::size_t>(role));
}

std::optional<ReductionName> parseReductionName(const QString& tag) {
    constexpr QStringView kPrefix = u"smdebug/reductions/";
    const qsizetype slash = tag.startsWith(kPrefix) ? tag.indexOf(u'/', kPrefix.size()) : -1;
    if (slash < 0) {
        return std::nullopt;
    }
    return ReductionName{tag.first(slash).sliced(kPrefix.size()), tag.sliced(slash + 1)};
}

} // namespace stepwatch
