#include "models/rules/evidence.h"

#include "models/base/paths.h"

#include <QRegularExpression>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

QRegularExpression anyWordOf(const QString& words) {
    return QRegularExpression(u"(?<![a-z])(%1)(?![a-z])"_s.arg(words));
}

/// `valLoss` becomes `val loss`.
QString inWords(QString name) {
    static const QRegularExpression hump(u"(?<=[a-z])(?=[A-Z])"_s);
    return name.replace(hump, u" "_s).toLower();
}

/// What a validation loss and its training loss have in common.
QString coreOf(const QString& tag) {
    static const QRegularExpression phase =
        anyWordOf(u"train|training|val|valid|validation|eval|test|dev|epoch|step"_s);
    static const QRegularExpression punctuation(uR"([\W_]+)"_s);
    return inWords(tag).remove(phase).remove(punctuation);
}

} // namespace

std::vector<const SavedTensor*> Evidence::tensors(TensorRole role) const {
    std::vector<const SavedTensor*> chosen;
    for (const SavedTensor& tensor : set.tensors) {
        if (tensor.name.role == role && tensor.isFromTraining()) {
            chosen.push_back(&tensor);
        }
    }
    return chosen;
}

const ScalarEntry* Evidence::trainingLossFor(const ScalarEntry& validation) const {
    const SeriesKey& wanted = validation.key;
    const QString core = coreOf(wanted.tag);
    const auto likeness = [&](const ScalarEntry* loss) {
        const SeriesKey& key = loss->key;
        return std::tuple(coreOf(key.tag) == core, key.tag == wanted.tag, key.folder == wanted.folder,
                          key.worker == wanted.worker, loss->series->size());
    };
    const auto best = std::ranges::max_element(trainingLosses, {}, likeness);
    return best != trainingLosses.end() && coreOf((*best)->key.tag) == core ? *best : nullptr;
}

bool isMeantToFall(const SeriesKey& loss) {
    static const QRegularExpression other = anyWordOf(
        u"g|d|gan|gen|disc|generator|discriminator|adv|adversarial|critic|actor|policy|value|entropy_loss|kl|aux|reg"_s);
    return loss.mode != Mode::None || !inWords(loss.tag).replace(u"cross_entropy"_s, u"ce"_s).contains(other);
}

MetricRole roleOfMetric(const SeriesKey& key) {
    static const QRegularExpression gradientNorm(
        uR"(grad(ient)?s?[\W_]*(l?2(\.0)?[\W_]*)?norm|norms?[\W_]+grad)"_s);
    static const QRegularExpression learningRate = anyWordOf(uR"(lr|learning[\W_]*rate)"_s);
    static const QRegularExpression loss(u"(loss(es)?|(?<![a-z])(cost|nll))(?![a-z])"_s);
    static const QRegularExpression aboutLoss = anyWordOf(
        u"scale|scaler|weight|weights|coef|coeff|lambda|input|time|best|min|max|std|var|ratio|diff|delta|vs"_s);
    static const QRegularExpression validation =
        anyWordOf(u"val|valid|validation|eval|evaluation|test|dev"_s);

    if (parseReductionName(key.tag) || key.mode == Mode::Predict) {
        return MetricRole::Other;
    }
    const QString tag = inWords(key.tag);
    if (tag.contains(gradientNorm)) {
        return MetricRole::GradientNorm;
    }
    if (key.mode != Mode::None && TensorName::parse(key.tag).role == TensorRole::Loss) {
        return key.mode == Mode::Eval ? MetricRole::ValidationLoss : MetricRole::TrainingLoss;
    }
    if (tag.contains(loss) && !tag.contains(aboutLoss)) {
        const bool validates =
            key.mode == Mode::Eval ||
            QStringList{tag, inWords(paths::name(key.folder)), inWords(key.file)}.join(u' ').contains(
                validation);
        return validates ? MetricRole::ValidationLoss : MetricRole::TrainingLoss;
    }
    return tag.contains(learningRate) ? MetricRole::LearningRate : MetricRole::Other;
}

} // namespace stepwatch
