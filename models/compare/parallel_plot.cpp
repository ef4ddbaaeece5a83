#include "models/compare/parallel_plot.h"

#include "models/base/natural_order.h"
#include "models/compare/hparam_order.h"
#include "models/compare/table_content.h"
#include "models/runs/hparams.h"

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace stepwatch {

ParallelAxis ParallelAxis::of(const Operand& operand, const QString& title, const QVariantList& values) {
    ParallelAxis axis{operand, title};
    const auto isText = [](const QVariant& value) {
        return value.isValid() && value.typeId() != QMetaType::Double && !numberIn(spellHparam(value));
    };
    const bool hasNames = std::ranges::any_of(values, isText);
    for (const QVariant& value : values) {
        if (hasNames && value.isValid()) {
            axis.names << spellHparam(value);
        } else if (value.isValid() && std::isfinite(value.toDouble())) {
            axis.numbers.push_back(value.toDouble());
        }
    }
    axis.names.removeDuplicates();
    std::ranges::sort(axis.names, naturallyBefore);
    std::ranges::sort(axis.numbers);
    axis.numbers.erase(std::ranges::unique(axis.numbers).begin(), axis.numbers.end());
    constexpr double kLeastLogarithmicRatio = 25;
    axis.isLogarithmic = axis.numbers.size() > 2 && axis.numbers.front() > 0 &&
                         axis.numbers.back() >= kLeastLogarithmicRatio * axis.numbers.front();
    return axis;
}

double ParallelAxis::placeOfNumber(double number) const {
    const auto warp = [this](double value) {
        return isLogarithmic ? std::log(std::max(value, 0.0)) : value / 2;
    };
    return numbers.size() < 2
               ? 0.5
               : (warp(number) - warp(numbers.front())) / (warp(numbers.back()) - warp(numbers.front()));
}

std::optional<double> ParallelAxis::placeOf(const QVariant& value) const {
    if (names.isEmpty()) {
        return value.isValid() && std::isfinite(value.toDouble())
                   ? std::optional(placeOfNumber(value.toDouble()))
                   : std::nullopt;
    }
    const qsizetype index = value.isValid() ? names.indexOf(spellHparam(value)) : -1;
    return index < 0
               ? std::nullopt
               : std::optional(names.size() == 1
                                   ? 0.5
                                   : static_cast<double>(index) / static_cast<double>(names.size() - 1));
}

QString ParallelAxis::boundAt(double place, bool isLower) const {
    constexpr double kFarthestMove = 0.03;
    const double exact = isLogarithmic
                             ? std::exp(std::lerp(std::log(numbers.front()), std::log(numbers.back()), place))
                             : std::lerp(numbers.front(), numbers.back(), place);
    const auto countBelow = [&](double bound) {
        return isLower ? std::ranges::lower_bound(numbers, bound) : std::ranges::upper_bound(numbers, bound);
    };
    for (int digits = 1;; ++digits) {
        const double rounded = QString::number(exact, 'g', digits).toDouble();
        if (rounded == exact || (countBelow(rounded) == countBelow(exact) &&
                                 std::abs(placeOfNumber(rounded) - place) < kFarthestMove)) {
            return spellHparam(rounded);
        }
    }
}

QString ParallelAxis::conditionsFor(ValueRange places) const {
    const QString subject = operand.spelling();
    if (!names.isEmpty()) {
        QStringList chosen;
        for (const QString& name : names) {
            if (const double place = placeOf(name).value_or(0);
                place >= places.lowest && place <= places.highest) {
                chosen << asFilterWord(name);
            }
        }
        return chosen.isEmpty()
                   ? QString()
                   : (chosen.size() == 1 ? u"%1 = %2"_s : u"%1 in (%2)"_s).arg(subject, chosen.join(u", "_s));
    }
    QStringList bounds;
    if (numbers.size() > 1 && places.lowest > 0) {
        bounds << subject + u" >= "_s + boundAt(std::min(places.lowest, 1.0), true);
    }
    if (numbers.size() > 1 && places.highest < 1) {
        bounds << subject + u" <= "_s + boundAt(std::max(places.highest, 0.0), false);
    }
    return bounds.join(u" and "_s);
}

std::optional<ValueRange> ParallelAxis::placesOf(const std::vector<FilterCondition>& conditions) const {
    using enum FilterCondition::Test;
    std::optional<ValueRange> places;
    for (const FilterCondition& condition : conditions) {
        std::vector<double> own;
        for (const QString& typed : condition.values) {
            const std::optional<double> number = numberIn(typed);
            if (const std::optional<double> place = placeOf(!names.isEmpty() ? typed
                                                            : number         ? *number
                                                                             : QVariant())) {
                own.push_back(std::clamp(*place, 0.0, 1.0));
            }
        }
        if (own.empty() || condition.test == Unequal || condition.test == Matches) {
            continue;
        }
        const auto [lowest, highest] = std::ranges::minmax(own);
        const ValueRange before = places.value_or(ValueRange{0, 1});
        places = {condition.test == Less || condition.test == AtMost ? before.lowest
                                                                     : std::max(before.lowest, lowest),
                  condition.test == Greater || condition.test == AtLeast ? before.highest
                                                                         : std::min(before.highest, highest)};
    }
    return places;
}

void ParallelPlot::update(const std::vector<const ListedRun*>& runs, const QList<MetricColumn>& metrics,
                          const QStringList& hiddenColumns) {
    if (std::exchange(m_metrics, metrics) != metrics || m_known.size() > runs.size()) {
        m_known.clear();
    }
    m_lines.clear();
    m_lines.reserve(runs.size());
    std::vector<const Known*> knowns;
    for (const ListedRun* listed : runs) {
        const Run& run = listed->run;
        Known& known = m_known[run.id];
        if (known.data != run.data || known.runFile != run.runFile) {
            const RunValues values(*listed);
            known = {run.data, run.runFile, values.hparams()};
            for (const MetricColumn& metric : metrics) {
                known.metrics << values.of({metric.name, metric.statistic});
            }
        }
        knowns.push_back(&known);
        m_lines.push_back({run.id, listed->name, listed->choice, listed->passesFilter});
    }

    m_axes.clear();
    const auto addAxis = [this, &knowns](const Operand& operand, const QString& title, const auto& valueOf) {
        QVariantList values;
        for (const Known* known : knowns) {
            values << valueOf(*known);
        }
        const ParallelAxis& axis = m_axes.emplace_back(ParallelAxis::of(operand, title, values));
        for (qsizetype index = 0; Line & line : m_lines) {
            line.places.push_back(axis.placeOf(values[index++]));
        }
    };
    for (const QString& name : varyingHparams(knowns, hiddenColumns)) {
        addAxis(Operand::ofHparam(name), name,
                [&name](const Known& known) { return known.hparams.value(name); });
    }
    for (qsizetype index = 0; index < metrics.size(); ++index) {
        addAxis({metrics[index].name, metrics[index].statistic}, RunColumn::of(metrics[index]).title,
                [index](const Known& known) { return known.metrics[index]; });
    }
}

ParallelPlot ParallelPlot::takePicture() {
    ParallelPlot picture;
    picture.m_metrics = m_metrics;
    picture.m_axes = std::exchange(m_axes, {});
    picture.m_lines = std::exchange(m_lines, {});
    return picture;
}

QStringList ParallelPlot::varyingHparams(const std::vector<const Known*>& runs,
                                         const QStringList& hiddenColumns) {
    QHash<QString, QVariant> firsts;
    QSet<QString> varying;
    for (const Known* known : runs) {
        for (const auto& [name, value] : known->hparams.asKeyValueRange()) {
            if (!firsts.contains(name)) {
                firsts.insert(name, value);
            } else if (const QVariant& first = firsts[name]; first != value && !varying.contains(name) &&
                                                             spellHparam(first) != spellHparam(value)) {
                varying.insert(name);
            }
        }
    }
    QStringList names = varying.values();
    names.removeIf([&](const QString& name) {
        return namesOutput(name) || hiddenColumns.contains(u"hparam:"_s + name);
    });
    std::ranges::sort(names, naturallyBefore);
    return names.mid(0, kMostHparams);
}

} // namespace stepwatch
