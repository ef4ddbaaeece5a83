#pragma once

#include "app/cli/command.h"
#include "models/runs/run_set.h"

namespace stepwatch::cli {

Parameter whereParameter();

/// The runs that a command's `--where` lets pass, as in the window. Without it, all of them.
class RunSelection {
public:
    explicit RunSelection(const Arguments& arguments);

    /// False, having said why, if the filter has a mistake. A name that no run has is only a warning while
    /// following, since it may yet come.
    bool check(const RunSet& runs) const;
    std::vector<ListedRun> among(const RunSet& runs) const;
    /// With those that were merged into them.
    QSet<QString> idsAmong(const RunSet& runs) const;
    /// Empty without `--where`.
    const QString& text() const { return m_text; }

private:
    bool passes(const ListedRun& listed, bool isText) const;
    bool passesOutOfArchive(ListedRun listed, bool isText) const;
    bool isLiteral(const RunSet& runs) const;
    std::optional<SyntaxError> mistakeAmong(const RunSet& runs) const;

    QString m_text;
    Parsed<RunFilter> m_filter;
    bool m_isFollowing;
    bool m_takesArchived;
};

/// Gives the runs the aliases, notes, tags and colours that a window would show, or warns that it cannot.
/// Those of a workspace come first.
void applyRunNotes(RunSet& runs, RunChoices ofWorkspace = {});

} // namespace stepwatch::cli
