#include "app/cli/run_selection.h"

#include "app/cli/output.h"
#include "models/base/tr.h"
#include "models/runs/filter_words.h"
#include "models/workspace/saved_state.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch::cli {

Parameter whereParameter() {
    return {Parameter::Kind::Option, u"--where"_s,
            Tr::tr("Only runs that pass this filter, as in “lr < 0.05 and tag:baseline”"), u"FILTER"_s};
}

RunSelection::RunSelection(const Arguments& arguments)
    : m_text(arguments.value(u"--where"_s).trimmed()), m_filter(RunFilter::parse(m_text)),
      m_isFollowing(arguments.has(u"--follow"_s)), m_takesArchived(arguments.has(u"--unarchive"_s)) {}

std::optional<SyntaxError> RunSelection::mistakeAmong(const RunSet& runs) const {
    if (!m_filter) {
        return m_filter.error();
    }
    for (const FilterCondition* condition : m_filter->conditionsOnNames()) {
        const auto hasIt = [condition](const ListedRun& listed) {
            return RunValues(listed).of(condition->operand).isValid();
        };
        if (runs.size() > 0 && std::ranges::none_of(runs.rows(), hasIt)) {
            return SyntaxError{describeUnknown(condition->operand, runs.rows()), condition->offset};
        }
    }
    return std::nullopt;
}

bool RunSelection::isLiteral(const RunSet& runs) const {
    return std::ranges::any_of(
               runs.rows(),
               [this](const ListedRun& listed) { return RunFilter::isLiterallyIn(m_text, listed); }) &&
           mistakeAmong(runs);
}

bool RunSelection::check(const RunSet& runs) const {
    const std::optional<SyntaxError> mistake = isLiteral(runs) ? std::nullopt : mistakeAmong(runs);
    if (!mistake) {
        if (!m_text.isEmpty() && !m_isFollowing && among(runs).empty()) {
            const bool areArchived =
                std::ranges::any_of(runs.rows(), [this, isText = isLiteral(runs)](const ListedRun& listed) {
                    return passesOutOfArchive(listed, isText);
                });
            printWarning(areArchived ? Tr::tr("Only archived runs match. Add “and is:archived”.")
                                     : Tr::tr("No run matches “%1”").arg(m_text) + u'.');
        }
        return true;
    }
    const QString message = u"--where: %1\n  %2\n  %3^"_s.arg(
        mistake->message, m_text.left(RunFilter::kLongest).replace(u'\n', u' '),
        QString(mistake->offset, u' '));
    if (m_filter && m_isFollowing) {
        printWarning(message);
        return true;
    }
    fail(message, BadUsage);
    return false;
}

bool RunSelection::passes(const ListedRun& listed, bool isText) const {
    return isText ? !listed.isArchived() && RunFilter::isLiterallyIn(m_text, listed)
                  : m_filter && m_filter->matches(RunValues(listed));
}

bool RunSelection::passesOutOfArchive(ListedRun listed, bool isText) const {
    return std::exchange(listed.choice.isArchived, std::nullopt) == true && passes(listed, isText);
}

std::vector<ListedRun> RunSelection::among(const RunSet& runs) const {
    std::vector<ListedRun> chosen;
    std::ranges::copy_if(runs.rows(), std::back_inserter(chosen),
                         [this, isText = isLiteral(runs)](const ListedRun& listed) {
                             return m_text.isEmpty() || passes(listed, isText) ||
                                    (m_takesArchived && passesOutOfArchive(listed, isText));
                         });
    return chosen;
}

QSet<QString> RunSelection::idsAmong(const RunSet& runs) const {
    QSet<QString> ids;
    for (const ListedRun& listed : among(runs)) {
        ids.insert(listed.run.id);
        ids += QSet<QString>(listed.merged.begin(), listed.merged.end());
    }
    return ids;
}

void applyRunNotes(RunSet& runs, RunChoices ofWorkspace) {
    const Result<RunChoices> notes = readRunNotes();
    notes ? keepWriting(ofWorkspace, *notes) : printWarning(notes.error().message);
    runs.setChoices(ofWorkspace);
}

} // namespace stepwatch::cli
