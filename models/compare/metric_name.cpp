#include "models/compare/metric_name.h"

#include "models/base/paths.h"

#include <QSet>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

QSet<QString> setOfWords(const QString& spaced) {
    const QStringList words = spaced.split(u' ');
    return {words.begin(), words.end()};
}

/// `valLoss/top-1` gives `val`, `loss`, `top` and `1`.
QStringList splitIntoWords(const QString& name) {
    QStringList words;
    qsizetype start = 0;
    for (qsizetype end = 0; end <= name.size(); ++end) {
        const QChar letter = end < name.size() ? name[end] : QChar();
        const QChar before = end > 0 ? name[end - 1] : QChar();
        if (!letter.isLetterOrNumber() || (letter.isUpper() && before.isLower()) ||
            letter.isDigit() != before.isDigit()) {
            if (end > start) {
                words << name.sliced(start, end - start).toLower();
            }
            start = letter.isLetterOrNumber() ? end : end + 1;
        }
    }
    return words;
}

} // namespace

MetricName MetricName::of(const QString& tag) {
    static const QSet<QString> training = setOfWords(u"train training"_s);
    static const QSet<QString> heldOut = setOfWords(u"val valid validation eval evaluation test dev"_s);
    static const QHash<QString, QStringList> fullForms{
        {u"acc"_s, {u"accuracy"_s}},   {u"gnorm"_s, {u"grad"_s, u"norm"_s}},
        {u"gradient"_s, {u"grad"_s}},  {u"losses"_s, {u"loss"_s}},
        {u"ppl"_s, {u"perplexity"_s}}, {u"lr"_s, {u"learning"_s, u"rate"_s}}};
    MetricName name;
    for (const QString& word : splitIntoWords(tag)) {
        if (heldOut.contains(word)) {
            name.phase = Phase::HeldOut;
        } else if (training.contains(word)) {
            name.phase = name.phase == Phase::HeldOut ? Phase::HeldOut : Phase::Training;
        } else {
            fullForms.contains(word) ? name.words << fullForms[word] : name.words << word;
        }
    }
    name.words.sort();
    name.words.erase(std::ranges::unique(name.words).begin(), name.words.end());
    // Loggers put these in front of names, as Keras does in `epoch_loss`.
    for (const QString& prefix : {u"metrics"_s, u"epoch"_s}) {
        if (name.words.size() > 1) {
            name.words.removeOne(prefix);
        }
    }
    return name;
}

MetricName MetricName::of(const SeriesKey& key) {
    MetricName name = of(key.tag);
    if (name.phase == Phase::Unknown) {
        // `train.csv` may well have a column `val_loss`, so the tag comes first.
        name.phase = of(paths::name(key.folder) + u'/' + key.file).phase;
    }
    return name;
}

MetricName::Topic MetricName::topic() const {
    static const QSet<QString> speed =
        setOfWords(u"runtime time duration elapsed eta second seconds sec ms throughput fps sps tps wps ups "
                   u"mfu tflops memory mem"_s);
    static const QSet<QString> counts =
        setOfWords(u"epoch epochs step steps iter iteration iterations timesteps updates samples tokens flos "
                   u"flops timestamp"_s);
    static const QSet<QString> ofCounts =
        setOfWords(u"global total num n seen consumed input current trainer"_s);
    const auto hasAnyOf = [this](const QSet<QString>& some) {
        return std::ranges::any_of(words, [&some](const QString& word) { return some.contains(word); });
    };
    const auto isOfCount = [](const QString& word) {
        return counts.contains(word) || ofCounts.contains(word);
    };
    if (words.contains(u"loss") || words.contains(u"nll")) {
        return words.contains(u"scale") ? Topic::Optimisation : Topic::Loss;
    }
    // Lightning logs an `hp_metric` of -1 by itself.
    if ((hasAnyOf(counts) && std::ranges::all_of(words, isOfCount)) ||
        words == QStringList{u"hp"_s, u"metric"_s}) {
        return Topic::Progress;
    }
    if (hasAnyOf(speed) || (hasAnyOf(counts) && words.contains(u"s"))) {
        return Topic::Speed;
    }
    return words.contains(u"learning") || words.contains(u"grad") || words.contains(u"momentum")
               ? Topic::Optimisation
               : Topic::Quality;
}

bool MetricName::resembles(const MetricName& other) const {
    return (phase == other.phase || phase == Phase::Unknown || other.phase == Phase::Unknown) &&
           !words.isEmpty() && !other.words.isEmpty() &&
           (std::ranges::includes(words, other.words) || std::ranges::includes(other.words, words));
}

} // namespace stepwatch
