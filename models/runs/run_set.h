#pragma once

#include "models/runs/applied_filter.h"
#include "models/runs/listed_run.h"
#include "models/runs/run_merger.h"
#include "models/watch/run_catalog.h"

#include <QSet>

namespace stepwatch {

/// The catalog's runs, merged, named and coloured: launched ones first, newest on top, then the rest by id.
/// Views, rules and commands all get their runs from here, and the run tree is one more reader. Lives on the
/// main thread.
class RunSet : public QObject {
    Q_OBJECT

public:
    /// How many colours there are to hand out.
    static constexpr int kColorCount = 10;

    explicit RunSet(const RunCatalog& catalog, QObject* parent = nullptr);

    /// References into it last until `changed`.
    const std::vector<ListedRun>& rows() const { return m_rows; }
    int size() const { return static_cast<int>(m_rows.size()); }
    /// Null if there is none.
    const ListedRun* find(const QString& id) const;

    /// During the signals below, if all that has happened is that some runs have more points: their rows.
    /// Otherwise null.
    const std::vector<int>* grownRows() const { return m_grown ? &*m_grown : nullptr; }

    /// Those that are checked and pass the filter, which is what the views show.
    std::vector<ListedRun> shown() const;
    /// See RunFilter.
    void setFilter(const QString& typed);
    const AppliedFilter& filter() const { return m_filter; }

    void setChecked(const QSet<QString>& ids, bool checked);
    void checkOnly(const QSet<QString>& ids);
    /// Decides for each run that appears with no choice made. By default all are checked.
    void setCheckRule(std::function<bool(const Run&)> rule) { m_checkRule = std::move(rule); }

    /// They outlive the runs, so that one that is deleted and written again looks as it did.
    const RunChoices& choices() const { return m_choices; }
    void setChoices(RunChoices choices);
    void setChoice(const QString& id, const RunChoice& choice);
    void editChoices(const QSet<QString>& ids, const std::function<void(RunChoice&)>& edit);

signals:
    /// Runs are about to come, go or change places. `changed` follows.
    void aboutToReorder();
    /// Any run, or the filter. It comes before the next two.
    void changed();
    /// Which runs are checked, or their names or data.
    void checkedRunsChanged();
    /// The same, or the filter.
    void shownRunsChanged();

private:
    void check(const std::function<bool(const ListedRun&)>& decide);
    void refresh();
    void grow(const QStringList& ids);
    void checkOwnersOfOpenedLogs();
    void applyChoices(std::vector<ListedRun>& rows);
    void replaceRows(std::vector<ListedRun> rows);

    const RunCatalog& m_catalog;
    RunMerger m_merger;
    std::vector<ListedRun> m_rows;
    /// By the id of each run, and of each that was merged into one.
    QHash<QString, int> m_rowsById;
    std::optional<std::vector<int>> m_grown;
    RunChoices m_choices;
    std::function<bool(const Run&)> m_checkRule;
    /// The runs that only that rule has left unchecked.
    QSet<QString> m_uncheckedByRule;
    AppliedFilter m_filter;
};

} // namespace stepwatch
