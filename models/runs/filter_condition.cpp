#include "models/runs/filter_condition.h"

#include "models/base/name_filter.h"
#include "models/runs/hparams.h"
#include "models/runs/run_duration.h"
#include "models/runs/tracked_run.h"
#include "models/store/series_names.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

QString inQuotes(const QString& text) {
    return u'"' + QString(text).replace(u'"', u"\"\""_s) + u'"';
}

/// Most logs hold floats, in which 0.1 is a little more than the 0.1 that is typed.
std::partial_ordering orderOf(double logged, double typed) {
    constexpr double kLargestExactFloat = 1 << 24;
    const bool isFloat = std::abs(logged) < kLargestExactFloat && std::abs(typed) < kLargestExactFloat &&
                         logged != std::round(logged) && static_cast<float>(logged) == logged;
    return isFloat ? static_cast<float>(logged) <=> static_cast<float>(typed) : logged <=> typed;
}

std::optional<double> numberOf(const QVariant& value) {
    return value.typeId() == QMetaType::Double ? value.toDouble() : numberIn(value.toString());
}

bool isSameValue(const QVariant& value, const QString& typed) {
    // TensorBoard's hyperparameters have 1 and 0 for Python's truths.
    const auto orTruth = [](std::optional<double> number, const QString& text) {
        return text.compare("true"_L1, Qt::CaseInsensitive) == 0    ? 1
               : text.compare("false"_L1, Qt::CaseInsensitive) == 0 ? 0
                                                                    : number;
    };
    const std::optional<double> logged = orTruth(numberOf(value), value.toString());
    if (const std::optional<double> wanted = orTruth(numberIn(typed), typed); logged && wanted) {
        return std::is_eq(orderOf(*logged, *wanted)) || (std::isnan(*logged) && std::isnan(*wanted));
    }
    const bool isNone = typed.compare("none"_L1, Qt::CaseInsensitive) == 0 && value.toString() == "null"_L1;
    return isNone || value.toString().compare(typed, Qt::CaseInsensitive) == 0;
}

} // namespace

const QStringList& Operand::facts() {
    static const QStringList all =
        u"name state tag project group note host step duration archived"_s.split(u' ');
    return all;
}

QString Operand::spelling() const {
    if (statistic) {
        return u"%1(%2)"_s.arg(QStringList{u"last"_s, u"min"_s, u"max"_s}.at(static_cast<int>(*statistic)),
                               asFilterWord(name));
    }
    return isQuoted ? inQuotes(name) : asFilterWord(name);
}

const QVariantMap& RunValues::hparams() const {
    return m_hparams ? *m_hparams : m_hparams.emplace(hparamsOf(m_listed.run));
}

QVariant RunValues::of(const Operand& operand) const {
    if (operand.isFact()) {
        return fact(operand.name.toLower());
    }
    if (!operand.statistic && hparams().contains(operand.name)) {
        const QVariant value = hparams()[operand.name];
        return value.typeId() == QMetaType::Double ? value : spellHparam(value);
    }
    const SeriesPtr series = leadingSeriesAmong(scalarsNamed(*m_listed.run.data, operand.name));
    return series ? statisticOf(*series, operand.statistic.value_or(Statistic::Last)) : QVariant();
}

QVariant RunValues::fact(const QString& name) const {
    const Run& run = m_listed.run;
    if (name == "step"_L1) {
        std::optional<qint64> highest;
        for (const ScalarEntry& entry : run.data->scalars) {
            highest = std::max(highest, std::optional(entry.series->highestStep()));
        }
        return highest ? static_cast<double>(*highest) : QVariant();
    }
    if (name == "duration"_L1) {
        const std::optional<double> seconds = durationOf(run);
        return seconds ? *seconds : QVariant();
    }
    if (name == "tag"_L1) {
        return m_listed.tags();
    }
    if (name == "name"_L1) {
        return QStringList{m_listed.name, m_listed.nameWithoutAlias, run.label()};
    }
    if (name == "project"_L1) {
        return m_listed.choice.project.isEmpty()
                   ? QStringList{m_listed.ownProject(), run.data->tracked.project}
                   : QStringList{m_listed.choice.project};
    }
    return name == "state"_L1   ? stateName(statusOf(run).value_or(RunStatus()).state)
           : name == "group"_L1 ? run.data->tracked.group
           : name == "note"_L1  ? m_listed.choice.note
           : name == "host"_L1  ? run.location.host()
                                : spellHparam(m_listed.isArchived());
}

bool FilterCondition::holdsFor(const QVariant& value) const {
    if (!value.isValid()) {
        return false;
    }
    QVariantList items = value.typeId() == QMetaType::QStringList ? value.toList() : QVariantList{value};
    if (operand.isFact()) {
        items.removeAll(QVariant(QString()));
    }
    const auto isWanted = [this](const QVariant& item) {
        return std::ranges::any_of(values,
                                   [&item](const QString& typed) { return isSameValue(item, typed); });
    };
    switch (test) {
    case Test::Exists:
        return !items.isEmpty();
    case Test::Equal:
        return std::ranges::any_of(items, isWanted);
    case Test::Unequal:
        return std::ranges::none_of(items, isWanted);
    case Test::Matches:
        return std::ranges::any_of(items, [filter = NameFilter(values.front())](const QVariant& item) {
            return filter.matches(spellHparam(item));
        });
    default:
        break;
    }
    constexpr double kNan = std::numeric_limits<double>::quiet_NaN();
    const auto order = orderOf(numberOf(value).value_or(kNan), numberIn(values.front()).value_or(kNan));
    return test == Test::Less      ? std::is_lt(order)
           : test == Test::AtMost  ? std::is_lteq(order)
           : test == Test::Greater ? std::is_gt(order)
                                   : std::is_gteq(order);
}

std::optional<double> numberIn(const QString& word) {
    bool isNumber = false;
    const double number = word.toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

QString asFilterWord(const QString& text) {
    static const QRegularExpression bare(uR"(\A(?!(?:and|or|not|in)\z|(?:tag|is|has):)[\w$+./@:-]+\z)"_s,
                                         QRegularExpression::CaseInsensitiveOption |
                                             QRegularExpression::UseUnicodePropertiesOption);
    return text.contains(bare) ? text : inQuotes(text);
}

} // namespace stepwatch
