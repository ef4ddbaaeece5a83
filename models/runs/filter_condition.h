#pragma once

#include "models/runs/listed_run.h"
#include "models/store/statistic.h"

#include <QVariant>

namespace stepwatch {

/// What a condition asks a run about: `lr`, `state`, `min(val/loss)`.
struct Operand {
    QString name;
    /// Makes it a metric.
    std::optional<Statistic> statistic;
    /// It means the hyperparameter or metric, even if every run has a fact of that name.
    bool isQuoted = false;

    /// What every run has: `name`, `state`…
    static const QStringList& facts();
    static Operand ofHparam(const QString& name) { return {name, {}, facts().contains(name.toLower())}; }

    bool isFact() const { return !statistic && !isQuoted && facts().contains(name.toLower()); }
    bool is(QStringView fact) const { return isFact() && name.compare(fact, Qt::CaseInsensitive) == 0; }
    /// As it is typed.
    QString spelling() const;

    bool operator==(const Operand& other) const {
        return name == other.name && statistic == other.statistic && isFact() == other.isFact();
    }
};

/// One run, as conditions see it. Its hyperparameters are worked out once, and only if they are asked for.
class RunValues {
public:
    explicit RunValues(const ListedRun& listed) : m_listed(listed) {}

    const ListedRun& listed() const { return m_listed; }
    const QVariantMap& hparams() const;
    /// A double, a text, or a list of texts of which any may fit. Invalid if the run has none.
    QVariant of(const Operand& operand) const;

private:
    QVariant fact(const QString& name) const;

    const ListedRun& m_listed;
    mutable std::optional<QVariantMap> m_hparams;
};

struct FilterCondition {
    enum class Test { Equal, Unequal, Less, AtMost, Greater, AtLeast, Matches, Exists };

    Operand operand;
    Test test = Test::Equal;
    /// Several only for Equal, where any will do.
    QStringList values;
    /// Of the operand, in the filter's text.
    qsizetype offset = 0;

    /// A run that lacks the operand fails every test.
    bool holdsFor(const QVariant& value) const;
};

/// Also `nan` and `inf`. Nothing for any other text.
std::optional<double> numberIn(const QString& word);
/// In quotes, unless the filter would read it as one word anyway.
QString asFilterWord(const QString& text);

} // namespace stepwatch
