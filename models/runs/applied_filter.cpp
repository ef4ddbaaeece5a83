#include "models/runs/applied_filter.h"

#include "models/runs/filter_words.h"

#include <algorithm>

namespace stepwatch {

void AppliedFilter::setText(const QString& typed) {
    m_typed = typed;
    const Parsed<RunFilter> parsed = RunFilter::parse(typed);
    m_filter = parsed.value_or(m_filter);
    m_unreadable = parsed ? std::nullopt : std::optional(parsed.error());
    m_mistake.reset();
    m_verdicts.clear();
}

void AppliedFilter::apply(std::vector<ListedRun>& rows) {
    if (m_typed.isEmpty()) {
        for (ListedRun& row : rows) {
            row.passesFilter = !row.isArchived();
        }
        return;
    }
    const QHash<QString, Verdict> old = std::exchange(m_verdicts, {});
    Verdict ofAny;
    for (const ListedRun& row : rows) {
        const auto known = old.constFind(row.run.id);
        const Verdict& verdict = m_verdicts[row.run.id] = known != old.cend() && known->judged.looksLike(row) ? *known : judge(row);
        ofAny.passes = ofAny.passes || verdict.passes;
        ofAny.hasText = ofAny.hasText || verdict.hasText;
        ofAny.hasName |= verdict.hasName;
    }
    findMistake(ofAny.hasName, rows);
    // A name may have any characters, and pasting it has to find its run.
    const bool isText = ofAny.hasText && (m_mistake || (m_filter.isAlsoText() && !ofAny.passes));
    if (isText) {
        m_mistake.reset();
    }
    for (ListedRun& row : rows) {
        const Verdict& verdict = m_verdicts[row.run.id];
        row.passesFilter = isText ? verdict.hasText : verdict.passes;
    }
}

AppliedFilter::Verdict AppliedFilter::judge(const ListedRun& listed) const {
    const RunValues values(listed);
    Verdict verdict{listed, m_filter.matches(values), !listed.isArchived() && RunFilter::isLiterallyIn(m_typed, listed)};
    for (std::size_t index = 0; const FilterCondition* condition : m_filter.conditionsOnNames()) {
        verdict.hasName[index++] = values.of(condition->operand).isValid();
    }
    return verdict;
}

void AppliedFilter::findMistake(const std::bitset<kMostFilterTerms>& hasName, const std::vector<ListedRun>& rows) {
    const std::optional<SyntaxError> before = std::exchange(m_mistake, m_unreadable);
    for (std::size_t index = 0; const FilterCondition* condition : m_filter.conditionsOnNames()) {
        if (!hasName[index++] && !m_mistake && !rows.empty()) {
            // Looking for a similar name is costly, and live runs come by several times a second.
            m_mistake = before && before->offset == condition->offset
                            ? before
                            : SyntaxError{describeUnknown(condition->operand, rows), condition->offset};
        }
    }
}

} // namespace stepwatch
