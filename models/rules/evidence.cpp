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

bool isMeanOfEvaluation(const ScalarEntry* loss) {
    return loss->key.origin == Origin::Hook && loss->key.tag.startsWith(u"evaluation");
}

Evidence::Metrics ofOrigin(Evidence::Metrics losses, Origin origin) {
    std::erase_if(losses, [origin](const ScalarEntry* loss) { return loss->key.origin != origin; });
    return losses;
}

/// A single point, such as a final result, displaces no curve.
Evidence::Metrics preferred(const Evidence::Metrics& losses) {
    for (const Origin origin : {Origin::Logged, Origin::Printed, Origin::Hook}) {
        if (Evidence::Metrics own = ofOrigin(losses, origin);
            std::ranges::any_of(own, [](const ScalarEntry* loss) { return loss->series->size() > 1; })) {
            return own;
        }
    }
    return losses;
}

/// By the name of each mean of our hook: that of the training loss that it goes with. The hook numbers its
/// means as the losses are computed, which is also their order in the trial. Empty if the two do not match
/// up.
QHash<QString, QString> trainingTagsOfMeans(const Evidence::Metrics& trainings,
                                            const Evidence::Metrics& means) {
    QStringList trainingTags;
    for (const ScalarEntry* loss : ofOrigin(trainings, Origin::Hook)) {
        trainingTags << loss->key.tag;
    }
    QStringList meanNames;
    for (const ScalarEntry* loss : means) {
        if (isMeanOfEvaluation(loss)) {
            meanNames << paths::name(loss->key.tag);
        }
    }
    trainingTags.removeDuplicates();
    meanNames.removeDuplicates();
    QHash<QString, QString> tags;
    for (qsizetype index = 0; trainingTags.size() == meanNames.size() && index < meanNames.size(); ++index) {
        tags.insert(meanNames[index], trainingTags[index]);
    }
    return tags;
}

std::vector<Evidence::LossPair> pairsOf(const Evidence::Metrics& trainings,
                                        const Evidence::Metrics& validations) {
    QHash<QString, Evidence::Metrics> byCore;
    for (const ScalarEntry* loss : validations.empty() ? Evidence::Metrics() : trainings) {
        byCore[coreOf(loss->key.tag)].push_back(loss);
    }
    const QHash<QString, QString> tagsOfMeans = trainingTagsOfMeans(trainings, validations);
    std::vector<Evidence::LossPair> pairs;
    for (const ScalarEntry* validation : validations) {
        const SeriesKey& wanted = validation->key;
        const QString tag =
            isMeanOfEvaluation(validation) ? tagsOfMeans.value(paths::name(wanted.tag)) : wanted.tag;
        const auto likeness = [&](const ScalarEntry* loss) {
            const SeriesKey& key = loss->key;
            return std::tuple(key.tag == tag, key.folder == wanted.folder, key.worker == wanted.worker,
                              loss->series->size());
        };
        if (const auto alike = byCore.constFind(coreOf(tag)); alike != byCore.cend()) {
            pairs.push_back({std::ranges::max(*alike, {}, likeness), validation});
        }
    }
    return pairs;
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

std::vector<Evidence::LossPair> Evidence::lossPairs() const {
    const std::vector<LossPair> own = pairsOf(trainingLosses, validationLosses);
    return own.empty() ? pairsOf(hookTrainingLosses, hookValidationLosses) : own;
}

void Evidence::keepPreferredLosses() {
    // A trial holds single batches of an evaluation, which say far less than its mean.
    if (std::ranges::any_of(validationLosses, isMeanOfEvaluation)) {
        std::erase_if(validationLosses, [](const ScalarEntry* loss) {
            return loss->key.origin == Origin::Hook && !isMeanOfEvaluation(loss);
        });
    }
    hookTrainingLosses = ofOrigin(trainingLosses, Origin::Hook);
    hookValidationLosses = ofOrigin(validationLosses, Origin::Hook);
    trainingLosses = preferred(trainingLosses);
    validationLosses = preferred(validationLosses);
}

bool Evidence::isMeantToFall(const SeriesKey& loss) const {
    static const QRegularExpression other =
        anyWordOf(u"g|d|gan|gen|disc|generator|discriminator|adv|adversarial|critic|actor|policy|value|"
                  u"entropy_loss|kl|kld|"
                  "aux|reg|vf|pg|pi|q|qf|td|ppo|surrogate|alpha|ent"_s);
    return !hasMovingTarget && (loss.mode != Mode::None ||
                                !inWords(loss.tag).replace(u"cross_entropy"_s, u"ce"_s).contains(other));
}

Finding::Place Evidence::placeOf(const QString& parameter, qint64 step) const {
    const auto tensor = std::ranges::find_if(set.tensors, [&parameter](const SavedTensor& each) {
        return each.key.tag == parameter && each.isFromTraining();
    });
    if (tensor != set.tensors.end()) {
        return {tensor->key, step, Finding::Place::Kind::Tensor};
    }
    // The script may count its own by epochs.
    const Metrics& losses = hookTrainingLosses.empty() ? trainingLosses : hookTrainingLosses;
    return {losses.empty() ? SeriesKey{u"optimizer/steps"_s} : losses.front()->key, step};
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
    static const QRegularExpression score = anyWordOf(
        uR"(acc|accuracy|top[\W_]?\d|f1|auc|auroc|m ?ap|m ?io ?u|dice|bleu|rouge[\w ]*|psnr|ssim|exact[\W_]match|matthews)"_s);
    static const QRegularExpression training = anyWordOf(u"train|training"_s);
    static const QRegularExpression episodeReturn(
        uR"((?<![a-z])(ep|episodes?|episodic)[\W_]*(rew|ret)|(?<![a-z])(rew|reward|return)s?[\W_]*(per[\W_])?episode)"_s);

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
    const auto isNamed = [&](const QRegularExpression& words) {
        return QStringList{tag, inWords(paths::name(key.folder)), inWords(key.file)}.join(u' ').contains(
            words);
    };
    if (tag.contains(loss) && !tag.contains(aboutLoss)) {
        return key.mode == Mode::Eval || isNamed(validation) ? MetricRole::ValidationLoss
                                                             : MetricRole::TrainingLoss;
    }
    // Keras calls the training's `accuracy`, and Ultralytics the validation's `metrics/mAP50`.
    if (tag.contains(score) && !tag.contains(aboutLoss) &&
        (isNamed(validation) || (tag.startsWith(u"metrics/") && !isNamed(training)))) {
        return MetricRole::ValidationScore;
    }
    if (tag.contains(episodeReturn)) {
        return MetricRole::Return;
    }
    return tag.contains(learningRate) ? MetricRole::LearningRate : MetricRole::Other;
}

} // namespace stepwatch
