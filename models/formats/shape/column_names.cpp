#include "models/formats/shape/column_names.h"

#include "models/base/paths.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// Names in lower case, with `_` for each space.
class NameList {
public:
    explicit NameList(const char* spaced) : m_names(QString::fromLatin1(spaced).split(u' ')) {}

    bool has(const QString& name) const { return m_names.contains(name); }
    qsizetype indexOf(const QString& name) const { return m_names.indexOf(name); }

private:
    QStringList m_names;
};

ColumnMeaning::Metric metricIn(const QString& name) {
    static const QRegularExpression sure(
        uR"(loss|perplex|(?<![a-z])(acc(?!_[xyz]\z)|accuracy|lr|ppl|grad|r?mse|mae|auc|f1|bleu|m?iou)(?![a-z]))"_s);
    static const QRegularExpression possible(
        uR"((?<![a-z])(rewards?|rew|returns?|score|error|fitness|success|val|train|eval|test)(?![a-z]))"_s);
    return name.contains(sure)       ? ColumnMeaning::Metric::Surely
           : name.contains(possible) ? ColumnMeaning::Metric::Perhaps
                                     : ColumnMeaning::Metric::No;
}

const NameList& stepNames() {
    // Finer counts come first. A plural may also be a constant or a length, so it stands behind `epoch`.
    static const NameList steps(
        "step global_step iter iteration current_steps training_iteration total_timesteps timesteps_total "
        "train_step training_step env_step env_steps total_env_interacts num_updates timestep update frame "
        "itr batch batch_idx "
        "epoch _step steps iterations timesteps updates frames epochs episode episodes round generation "
        "n_iter iters num_steps total_steps");
    return steps;
}

QString plainColumnName(const QString& name) {
    // NumPy puts `#` before a header, and ms-swift has `global_step/max_steps`.
    static const QRegularExpression extras(uR"(\A#\s*|/max_[a-z]+\z)"_s);
    static const QRegularExpression wordEnd(uR"([ -]|(?<=[a-z]{3})(?=[A-Z][a-z]{2}))"_s);
    return name.trimmed().remove(extras).replace(wordEnd, u"_"_s).toLower();
}

} // namespace

ColumnMeaning ColumnMeaning::of(const QString& name) {
    static const NameList doubtful("timestep update frame batch batch_idx timesteps updates frames episode "
                                   "episodes round generation num_steps total_steps");
    static const NameList outer("epoch episode round");
    static const NameList runs("seed fold run run_id run_name trial trial_id repeat rep rank worker model "
                               "method algo algorithm optimizer experiment variant env task");
    static const NameList splits("split phase mode stage subset set partition dataset type kind");
    static const NameList names("metric metric_name name key tag variable measure");
    static const NameList values("value metric_value val score");
    static const NameList times("wall_time timestamp _timestamp time");
    static const NameList ofDatasets(
        "obs observation observations next_obs next_observation next_state action "
        "actions done terminated prompt question answer completion messages");
    static const QRegularExpression numberedRun(
        uR"(\A(random_)?(seed|fold|run|trial|client|worker)_(id|idx|index|no|num|number)\z|\Arandom_seed\z)"_s);
    static const QRegularExpression learningRate(uR"((?<![a-z])lr(?![a-z]))"_s);
    static const QRegularExpression heldOut(uR"((?<![a-z])(val(id(ation)?)?|eval|test)(?![a-z]))"_s);
    constexpr int kRankWithPrefix = 100;

    const QString plain = plainColumnName(name);
    const QString last = plain.section(u'/', -1);
    ColumnMeaning meaning{.isDoubtfulStep = doubtful.has(last) || last != plain,
                          .isOuterCount = outer.has(plain),
                          .isRunName = runs.has(plain) || plain.contains(numberedRun),
                          .isSplitName = splits.has(plain),
                          .isSureSplit = plain == u"split",
                          .holdsNames = names.has(plain),
                          .holdsValues = values.has(plain),
                          .isWallTime = times.has(plain),
                          .isOfDataset = ofDatasets.has(plain),
                          .isLoss = plain.contains(u"loss"),
                          .isLearningRate = plain.contains(learningRate),
                          .isHeldOut = plain.contains(heldOut)};
    if (const qsizetype rank = stepNames().indexOf(last); rank >= 0) {
        meaning.stepRank = static_cast<int>(rank) + (last != plain ? kRankWithPrefix : 0);
    } else {
        meaning.metric = metricIn(plain);
    }
    return meaning;
}

const KnownTrainer* KnownTrainer::of(const QStringList& names) {
    static const std::array trainers{
        // The Monitor of stable-baselines3 and Gym, with a row for each episode.
        KnownTrainer{.columns = {u"r"_s, u"l"_s, u"t"_s}, .step = u"l"_s, .addsUpStep = true},
        // mmcv 1.
        KnownTrainer{
            .columns = {u"mode"_s, u"epoch"_s, u"iter"_s}, .step = u"iter"_s, .validatesAtLatestStep = true},
        // Ray Tune.
        KnownTrainer{.columns = {u"training_iteration"_s, u"time_total_s"_s},
                     .step = u"training_iteration"_s,
                     .settingsPrefix = u"config/"_s}};
    const auto* found = std::ranges::find_if(trainers, [&names](const KnownTrainer& trainer) {
        return std::ranges::all_of(trainer.columns,
                                   [&names](const QString& name) { return names.contains(name); }) &&
               !(trainer.addsUpStep && std::ranges::any_of(names, isStepName));
    });
    return found != trainers.end() ? found : nullptr;
}

bool isStepName(const QString& name) {
    return stepNames().has(plainColumnName(name));
}

std::optional<qint64> countOutOf(const QString& text) {
    static const QRegularExpression progress(uR"(\A(\d{1,18}) ?/ ?\d+\z)"_s);
    const QString count = text.contains(u'/') ? progress.match(text).captured(1) : QString();
    return count.isEmpty() ? std::nullopt : std::optional(count.toLongLong());
}

bool isTrainingWord(const QString& word) {
    return word.startsWith(u"train", Qt::CaseInsensitive);
}

bool isPhaseWord(const QString& word) {
    static const QRegularExpression phase(
        uR"(\A(train(ing)?|val(id(ation|ate)?)?|dev|eval(uation)?|test(ing)?)(\z|[\d_ /-]))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return word.contains(phase);
}

bool isNamedAsLog(const QString& path) {
    static const QRegularExpression word(
        uR"((?<![a-z])(logs?|metrics|progress|history|loss(es)?|scalars|curves?)(?![a-z]))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return paths::name(path).contains(word);
}

} // namespace stepwatch
