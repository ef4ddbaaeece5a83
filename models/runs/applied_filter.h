#pragma once

#include "models/runs/run_filter.h"

#include <bitset>

namespace stepwatch {

/// A filter while it is typed and while runs change. It judges only the runs that have changed, and while the
/// text cannot be read or ends in half a word, the last one that found a run stays in force.
class AppliedFilter {
public:
    void setText(const QString& typed);
    const QString& text() const { return m_typed; }
    const RunFilter& inForce() const { return m_filter; }
    /// As of the last apply().
    const std::optional<SyntaxError>& mistake() const { return m_mistake; }

    /// Sets `passesFilter`. Returns whether that has changed for any.
    bool apply(std::vector<ListedRun>& rows);

private:
    struct Verdict {
        ListedRun judged;
        bool passes = false;
        bool hasText = false;
        /// For each of the conditions on names.
        std::bitset<kMostFilterTerms> hasName;
    };

    Verdict judge(const ListedRun& listed) const;
    void findMistake(const std::bitset<kMostFilterTerms>& hasName, const std::vector<ListedRun>& rows);

    QString m_typed;
    RunFilter m_filter;
    RunFilter m_lastThatFound;
    bool m_isNew = false;
    std::optional<SyntaxError> m_unreadable;
    std::optional<SyntaxError> m_mistake;
    /// By id.
    QHash<QString, Verdict> m_verdicts;
};

} // namespace stepwatch
