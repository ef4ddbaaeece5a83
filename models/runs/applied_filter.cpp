#include "models/runs/applied_filter.h"

#include "models/base/tr.h"
#include "models/runs/filter_words.h"

#include <algorithm>

namespace stepwatch {

void AppliedFilter::setText(const QString& typed) {
    m_typed = typed;
    const Parsed<RunFilter> parsed = RunFilter::parse(typed);
    m_filter = parsed.value_or(m_lastThatFound);
    m_isNew = parsed.has_value();
    m_unreadable = parsed ? std::nullopt : std::optional(parsed.error());
    m_mistake.reset();
    m_verdicts.clear();
}

bool AppliedFilter::apply(std::vector<ListedRun>& rows) {
    bool hasChanged = false;
    const auto set = [&hasChanged](ListedRun& row, bool passes) {
        hasChanged |= std::exchange(row.passesFilter, passes) != passes;
    };
    if (m_typed.isEmpty()) {
        m_lastThatFound = {};
        for (ListedRun& row : rows) {
            set(row, !row.isArchived());
        }
        return hasChanged;
    }
    if (m_verdicts.size() > std::ssize(rows)) { // some have gone
        m_verdicts.clear();
    }
    Verdict ofAny;
    for (const ListedRun& row : rows) {
        Verdict& verdict = m_verdicts[row.run.id];
        if (!verdict.judged.looksLike(row)) {
            verdict = judge(row);
        }
        ofAny.passes = ofAny.passes || verdict.passes;
        ofAny.hasText = ofAny.hasText || verdict.hasText;
        ofAny.hasName |= verdict.hasName;
    }
    if (const QString word = m_filter.lastWord();
        std::exchange(m_isNew, false) && !ofAny.passes && !ofAny.hasText && !word.isEmpty() &&
        m_typed.endsWith(word) &&
        std::ranges::any_of(completeFilter(m_typed, rows).choices, [&word](const QString& choice) {
            return choice.startsWith(word, Qt::CaseInsensitive);
        })) {
        m_filter = m_lastThatFound;
        m_unreadable = {Tr::tr("The condition on “%1” is not finished.").arg(word),
                        m_typed.size() - word.size()};
        m_verdicts.clear();
        return apply(rows);
    }
    if (ofAny.passes && m_filter.lastWord().isEmpty()) {
        m_lastThatFound = m_filter;
    }
    findMistake(ofAny.hasName, rows);
    // A name may have any characters, and pasting it has to find its run.
    const bool isText = ofAny.hasText && (m_mistake || (m_filter.isAlsoText() && !ofAny.passes));
    if (isText) {
        m_mistake.reset();
    }
    for (ListedRun& row : rows) {
        const Verdict& verdict = m_verdicts[row.run.id];
        set(row, isText ? verdict.hasText : verdict.passes);
    }
    return hasChanged;
}

AppliedFilter::Verdict AppliedFilter::judge(const ListedRun& listed) const {
    const RunValues values(listed);
    Verdict verdict{listed, m_filter.matches(values),
                    !listed.isArchived() && RunFilter::isLiterallyIn(m_typed, listed)};
    for (std::size_t index = 0; const FilterCondition* condition : m_filter.conditionsOnNames()) {
        verdict.hasName[index++] = values.of(condition->operand).isValid();
    }
    return verdict;
}

void AppliedFilter::findMistake(const std::bitset<kMostFilterTerms>& hasName,
                                const std::vector<ListedRun>& rows) {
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
