#pragma once

#include "models/base/name_filter.h"
#include "models/runs/filter_syntax.h"

namespace stepwatch {

/// What is typed to choose runs: part of a name, a regular expression, or conditions such as
/// `lr < 0.05 and tag:baseline`. An archived run passes only a filter that asks about the archive.
class RunFilter {
public:
    static constexpr qsizetype kLongest = 4000;

    /// It lets every run pass.
    RunFilter() = default;
    static Parsed<RunFilter> parse(const QString& typed);

    bool matches(const RunValues& run) const;
    /// Whether its text stands just so in the run's name, note, group or tags.
    static bool isLiterallyIn(const QString& typed, const ListedRun& listed);
    /// `lr=0.1` by itself. It is part of a name too, as is `lr=0.` on the way there.
    bool isAlsoText() const { return m_isAlsoText; }

    /// Those that ask for a hyperparameter or a metric. A name that no run has is a mistake.
    std::vector<const FilterCondition*> conditionsOnNames() const;
    /// The bare word that it ends with, after other conditions. Empty if there is none.
    QString lastWord() const;
    /// Those about `operand` that every passing run meets.
    std::vector<FilterCondition> demandsOn(const Operand& operand) const;
    /// Its text, with `conditions` in the place of those.
    QString withDemands(const Operand& operand, const QString& conditions) const;

private:
    bool holds(const FilterNode& node, const RunValues& run) const;
    std::span<const FilterNode> demands() const;

    QString m_typed;
    FilterNode m_root;
    QHash<QString, NameFilter> m_texts;
    bool m_isAlsoText = false;
    bool m_asksAboutArchive = false;
};

} // namespace stepwatch
