#include "models/runs/filter_words.h"

#include "models/base/natural_order.h"
#include "models/base/tr.h"
#include "models/runs/filter_syntax.h"
#include "models/runs/hparams.h"

#include <QSet>

#include <algorithm>
#include <numeric>
#include <ranges>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// The GUI thread asks at each key, so of very many runs it takes an even sample.
std::vector<const ListedRun*> sampleOf(const std::vector<ListedRun>& runs) {
    constexpr std::size_t kMostRuns = 200;
    std::vector<const ListedRun*> sample;
    for (std::size_t index = 0; index < runs.size(); index += runs.size() / kMostRuns + 1) {
        sample.push_back(&runs[index]);
    }
    return sample;
}

QStringList inOrder(const QSet<QString>& words) {
    QStringList list = words.values();
    std::ranges::sort(list, naturallyBefore);
    return list;
}

QSet<QString> hparamNamesOf(const std::vector<ListedRun>& runs) {
    QSet<QString> names;
    for (const ListedRun* listed : sampleOf(runs)) {
        const QVariantMap hparams = hparamsOf(listed->run);
        names += QSet<QString>(hparams.keyBegin(), hparams.keyEnd());
    }
    return names;
}

QSet<QString> metricNamesOf(const std::vector<ListedRun>& runs) {
    constexpr qsizetype kMostNames = 2000;
    QSet<QString> names;
    for (const ListedRun* listed : sampleOf(runs)) {
        for (const ScalarEntry& entry : listed->run.data->scalars | std::views::take(kMostNames)) {
            names.insert(entry.key.tag);
        }
        if (names.size() >= kMostNames) {
            break;
        }
    }
    return names;
}

QStringList spelt(const QSet<QString>& names, bool mayBeFact) {
    QStringList words;
    for (const QString& name : inOrder(names)) {
        words << (mayBeFact ? Operand::ofHparam(name).spelling() : asFilterWord(name));
    }
    return words;
}

QStringList valuesOf(const Operand& operand, const std::vector<ListedRun>& runs) {
    if (operand.is(u"state")) {
        return stateNames();
    }
    QSet<QString> words;
    const auto addFrom = [&](const ListedRun& listed) {
        const RunValues values(listed);
        const QVariant value =
            operand.isFact() || values.hparams().contains(operand.name) ? values.of(operand) : QVariant();
        for (const QString& text :
             value.typeId() == QMetaType::Double ? QStringList{spellHparam(value)} : value.toStringList()) {
            words.insert(text);
        }
    };
    if (operand.is(u"tag") || operand.is(u"project")) {
        std::ranges::for_each(runs, addFrom);
    } else if (!operand.is(u"step") && !operand.is(u"duration")) {
        std::ranges::for_each(sampleOf(runs), [&](const ListedRun* listed) { addFrom(*listed); });
    }
    words.remove({});
    return spelt(words, false);
}

/// What may come after these tokens.
QStringList wordsAfter(std::span<const FilterToken> tokens, const std::vector<ListedRun>& runs) {
    const auto back = [&tokens](std::size_t steps) {
        return steps < tokens.size() ? tokens[tokens.size() - 1 - steps] : FilterToken();
    };
    const auto operandAt = [&back](std::size_t steps) {
        return Operand{back(steps).text, {}, back(steps).kind == FilterToken::Kind::Quoted};
    };
    const FilterToken last = back(0);
    if (last.kind == FilterToken::Kind::Prefix) {
        return last.text == "tag:"_L1  ? valuesOf({u"tag"_s}, runs)
               : last.text == "is:"_L1 ? QStringList{u"archived"_s} + stateNames()
                                       : spelt(hparamNamesOf(runs) + metricNamesOf(runs), true);
    }
    if (last.isComparison()) {
        return last.is(u"in") ? QStringList() : valuesOf(operandAt(1), runs);
    }
    std::size_t opening = 0;
    while (back(opening).is(u",")) {
        opening += 2;
    }
    if (back(opening).is(u"(") && back(opening + 1).is(u"in")) {
        return valuesOf(operandAt(opening + 2), runs);
    }
    if (last.is(u"(") && back(1).kind == FilterToken::Kind::Word) {
        return spelt(metricNamesOf(runs), false);
    }
    if (last.isText() || last.is(u")")) {
        const bool endsOperand = last.isText()
                                     ? !back(1).isComparison() && back(1).kind != FilterToken::Kind::Prefix
                                     : back(2).is(u"(") && back(3).kind == FilterToken::Kind::Word;
        return endsOperand ? u"= != < <= > >= ~ in"_s.split(u' ') : QStringList{u"and"_s, u"or"_s};
    }
    QStringList words = spelt(hparamNamesOf(runs), true) + Operand::facts() +
                        u"tag: is: has: min( max( last( not"_s.split(u' ') + spelt(metricNamesOf(runs), true);
    words.removeAll(u"tag"_s);
    words.removeAll(u"archived"_s);
    words.removeDuplicates();
    return words;
}

/// Levenshtein's.
qsizetype editDistance(const QString& first, const QString& second) {
    std::vector<qsizetype> row(second.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : first) {
        qsizetype diagonal = row[0]++;
        for (qsizetype index = 0; index < second.size(); ++index) {
            const qsizetype replaced =
                std::exchange(diagonal, row[index + 1]) + (letter == second[index] ? 0 : 1);
            row[index + 1] = std::min({replaced, row[index] + 1, row[index + 1] + 1});
        }
    }
    return row.back();
}

} // namespace

FilterCompletion completeFilter(const QString& typed, const std::vector<ListedRun>& runs) {
    constexpr qsizetype kMostChoices = 100;
    std::vector<FilterToken> tokens = tokensOfFilter(typed.left(4000));
    tokens.pop_back();
    FilterCompletion completion{typed.size()};
    if (!tokens.empty() && tokens.back().end == typed.size()) {
        const FilterToken& last = tokens.back();
        if (last.isText() || last.kind == FilterToken::Kind::Unclosed ||
            (last.kind == FilterToken::Kind::Symbol && typed.back().isLetter())) {
            completion.begin = last.begin;
            tokens.pop_back();
        } else if (last.isComparison() || last.is(u")")) {
            return completion; // `<` may yet become `<=`
        }
    }
    const QString start = typed.sliced(completion.begin);
    completion.choices = wordsAfter(tokens, runs).filter(start, Qt::CaseInsensitive);
    std::ranges::stable_partition(completion.choices, [&start](const QString& word) {
        return word.startsWith(start, Qt::CaseInsensitive);
    });
    completion.choices =
        completion.choices == QStringList{start} ? QStringList() : completion.choices.mid(0, kMostChoices);
    return completion;
}

QString describeUnknown(const Operand& operand, const std::vector<ListedRun>& runs) {
    constexpr qsizetype kLongestCompared = 60;
    const QString typed = operand.name.toLower().left(kLongestCompared);
    const QStringList names =
        operand.statistic ? inOrder(metricNamesOf(runs))
                          : Operand::facts() + inOrder(hparamNamesOf(runs)) + inOrder(metricNamesOf(runs));
    QString nearest;
    qsizetype least = typed.size() / 3 + 1;
    for (const QString& name : names) {
        // `lr` is the end of `optimizer.lr`, and `loss` of `train/loss`.
        const QString lower = name.toLower();
        const bool endsSo = lower.size() > typed.size() && lower.endsWith(typed) &&
                            !lower[lower.size() - typed.size() - 1].isLetter();
        if (const qsizetype distance = endsSo ? 0 : editDistance(typed, lower.left(kLongestCompared));
            distance < least) {
            least = distance;
            nearest = name;
        }
    }
    const QString lack = (operand.statistic ? Tr::tr("No run has the metric “%1”.")
                                            : Tr::tr("No run has a hyperparameter or a metric “%1”."))
                             .arg(operand.name);
    return nearest.isEmpty() ? lack : lack + u' ' + Tr::tr("Did you mean %1?").arg(asFilterWord(nearest));
}

} // namespace stepwatch
