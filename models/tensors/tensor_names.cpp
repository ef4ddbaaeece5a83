#include "models/tensors/tensor_names.h"

#include "models/base/tr.h"

#include <QRegularExpression>
#include <QSet>

#include <array>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;
constexpr auto kAnyCase = QRegularExpression::CaseInsensitiveOption;
constexpr QLatin1StringView kReductionPrefix("smdebug/reductions/");

/// From the shortest to the whole name. None starts with a bare number, and the last part alone is none,
/// since neither `0.weight` nor `weight` says much.
QStringList endsOf(const QString& name) {
    // The hook puts the model's class and `_` before the name of a parameter.
    static const QRegularExpression start(uR"((?:\A[A-Z][[:alnum:]]*_|[./])(?=\D[^./]*[./]))"_s);
    QStringList ends{name};
    for (const QRegularExpressionMatch& match : start.globalMatch(name)) {
        ends.prepend(name.sliced(match.capturedEnd()));
    }
    return ends;
}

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

QString ReductionName::tag() const {
    return kReductionPrefix + operation + u'/' + tensor;
}

std::optional<ReductionName> parseReductionName(const QString& tag) {
    const qsizetype slash =
        tag.startsWith(kReductionPrefix) ? tag.indexOf(u'/', kReductionPrefix.size()) : -1;
    if (slash < 0) {
        return std::nullopt;
    }
    return ReductionName{tag.first(slash).sliced(kReductionPrefix.size()), tag.sliced(slash + 1)};
}

QString plainReductionName(const QString& operation) {
    static const QHash<QString, const char*> names{
        {u"min"_s, QT_TRANSLATE_NOOP("Stepwatch", "Minimum")},
        {u"max"_s, QT_TRANSLATE_NOOP("Stepwatch", "Maximum")},
        {u"mean"_s, QT_TRANSLATE_NOOP("Stepwatch", "Mean")},
        {u"std"_s, QT_TRANSLATE_NOOP("Stepwatch", "Standard deviation")},
        {u"variance"_s, QT_TRANSLATE_NOOP("Stepwatch", "Variance")},
        {u"sum"_s, QT_TRANSLATE_NOOP("Stepwatch", "Sum")},
        {u"prod"_s, QT_TRANSLATE_NOOP("Stepwatch", "Product")},
        {u"l1"_s, QT_TRANSLATE_NOOP("Stepwatch", "L1 norm")},
        {u"l2"_s, QT_TRANSLATE_NOOP("Stepwatch", "L2 norm")},
        {u"abs_max"_s, QT_TRANSLATE_NOOP("Stepwatch", "Largest magnitude")}};
    if (const char* name = names.value(operation)) {
        return Tr::tr(name);
    }
    return operation.startsWith("abs_"_L1) && names.contains(operation.sliced(4))
               ? Tr::tr("%1 of magnitudes").arg(plainReductionName(operation.sliced(4)))
               : operation;
}

std::optional<QString> plainLossName(const QString& name) {
    static const QRegularExpression result(
        uR"(\A([\w.]*?)[_.]?[Ll]oss(?:_fn|_fct|_func(?:tion)?|_module|(_(?!input)[\w.]+))?_output_(\d{1,6})\z)"_s);
    static const QRegularExpression wordStart(uR"((?<=\w)(?=[A-Z][a-z])|(?<=[a-z])(?=[A-Z])|_)"_s);
    const QRegularExpressionMatch match =
        name.contains("oss_"_L1) ? result.match(name) : QRegularExpressionMatch();
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    QStringList words = (match.captured(1) + match.captured(2)).split(wordStart, Qt::SkipEmptyParts);
    for (qsizetype index = 1; index < words.size(); ++index) {
        words[index] = words[index].isUpper() ? words[index] : words[index].toLower();
    }
    const QString plain = words.isEmpty() ? Tr::tr("Loss") : Tr::tr("%1 loss").arg(words.join(u' '));
    const int number = match.captured(3).toInt();
    return number == 0 ? plain : plain + u' ' + QString::number(number + 1);
}

QHash<QString, QString> shortTensorNames(const QStringList& names) {
    const auto withoutGradient = [](const QString& name) {
        return name.startsWith("gradient/"_L1) ? name.section(u'/', 1) : name;
    };
    QHash<QString, QStringList> ends;
    QHash<QString, int> uses;
    for (const QString& name : names) {
        if (QStringList& own = ends[withoutGradient(name)]; own.isEmpty()) {
            own = endsOf(withoutGradient(name));
            for (const QString& end : std::as_const(own)) {
                ++uses[end];
            }
        }
    }
    QHash<QString, QString> shortNames;
    for (const QString& name : names) {
        const QStringList& own = ends[withoutGradient(name)];
        shortNames.insert(name, *std::find_if(own.begin(), own.end() - 1,
                                              [&uses](const QString& end) { return uses.value(end) == 1; }));
    }
    return shortNames;
}

} // namespace stepwatch
