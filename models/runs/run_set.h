#pragma once

#include "models/base/background_task.h"
#include "models/runs/run_listing.h"
#include "models/runs/run_tree.h"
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
    static constexpr int kColorCount = RunListing::kColorCount;

    explicit RunSet(const RunCatalog& catalog, QObject* parent = nullptr);

    /// With more than a thousand runs, changes are then worked out on a worker, and show a moment later.
    void useWorker() { m_usesWorker = true; }
    /// Whether the rows have caught up with the catalog and the choices.
    bool isSettled() const { return !m_isWaiting && !m_task.isBusy(); }
    /// During `changed`, if the worker has made the rows: their tree. Otherwise null.
    std::shared_ptr<const RunTree> preparedTree() const { return m_preparedTree; }

    /// References into it last until `changed`.
    const std::vector<ListedRun>& rows() const { return m_listing.rows; }
    int size() const { return static_cast<int>(m_listing.rows.size()); }
    /// Null if there is none.
    const ListedRun* find(const QString& id) const;

    /// During the signals below, if all that has happened is that some runs have more points: their rows.
    /// Otherwise null.
    const std::vector<int>* grownRows() const { return m_grown ? &*m_grown : nullptr; }

    /// Those that are checked and pass the filter, which is what the views show.
    std::vector<ListedRun> shown() const;
    /// See RunFilter.
    void setFilter(const QString& typed);
    const AppliedFilter& filter() const { return m_listing.filter; }

    void setChecked(const QSet<QString>& ids, bool checked);
    void checkOnly(const QSet<QString>& ids);
    /// Decides for each run that appears with no choice made, by its folder if it lies in a file. It may be
    /// called on a worker. By default all are checked.
    void setCheckRule(std::function<bool(const Run&)> rule) { m_listing.checkRule = std::move(rule); }

    /// They outlive the runs, so that one that is deleted and written again looks as it did.
    const RunChoices& choices() const { return m_listing.choices; }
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
    /// It has caught up, after a while in which it had not.
    void settled();

private:
    struct Prepared {
        RunListing listing;
        std::shared_ptr<const RunTree> tree;
    };

    void followCatalog();
    void check(const QString& id, bool checked);
    /// Puts it into its row ahead of the worker, so that the next edit starts from it.
    void noteChoice(const QString& id);
    void refresh();
    void grow(const QStringList& ids);
    bool needsWorker() const;
    void startWorker();
    void take(Prepared& prepared);
    QSet<QString> ownersOfOpenedLogs() const;
    /// Leaves the old listing in `fresh`.
    void replaceWith(RunListing& fresh, bool hasChanged);

    const RunCatalog& m_catalog;
    RunListing m_listing;
    std::optional<std::vector<int>> m_grown;

    BackgroundTask<std::shared_ptr<Prepared>> m_task;
    TurnTimer m_startTimer{[this] { startWorker(); }};
    std::shared_ptr<const RunTree> m_preparedTree;
    /// Since the worker was given the catalog's runs: those that have grown, and whether more has happened.
    QStringList m_grownMeanwhile;
    bool m_isBehind = false;
    /// The worker is yet to be started.
    bool m_isWaiting = false;
    bool m_usesWorker = false;
};

} // namespace stepwatch
