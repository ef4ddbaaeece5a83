#include "models/runs/run_set.h"

#include "models/runs/many_runs.h"

#include <algorithm>

namespace stepwatch {
namespace {

const QString& idOf(const ListedRun& listed) {
    return listed.run.id;
}

} // namespace

RunSet::RunSet(const RunCatalog& catalog, QObject* parent)
    : QObject(parent), m_catalog(catalog),
      m_task([this](const std::shared_ptr<Prepared>& prepared) { take(*prepared); }, {.pool = &listPool()}) {
    connect(&catalog, &RunCatalog::changed, this, &RunSet::followCatalog);
    refresh();
}

void RunSet::followCatalog() {
    const QStringList* grown = m_catalog.grownRuns();
    if (isSettled()) {
        grown != nullptr ? grow(*grown) : refresh();
    } else if (grown != nullptr) {
        m_grownMeanwhile += *grown;
    } else {
        m_isBehind = true; // what is under way is still shown, or nothing would be until all has loaded
    }
}

const ListedRun* RunSet::find(const QString& id) const {
    const int row = m_listing.rowsById.value(id, -1);
    return row >= 0 && m_listing.rows[row].run.id == id ? &m_listing.rows[row] : nullptr;
}

std::vector<ListedRun> RunSet::shown() const {
    std::vector<ListedRun> runs;
    runs.reserve(std::ranges::count_if(m_listing.rows, &ListedRun::isChecked));
    std::ranges::copy_if(m_listing.rows, std::back_inserter(runs), [this](const ListedRun& listed) {
        return listed.isChecked() && listed.passesFilter;
    });
    return runs;
}

void RunSet::setFilter(const QString& typed) {
    if (typed != m_listing.filter.text()) {
        m_grown.reset();
        m_listing.filter.setText(typed);
        if (needsWorker() || !isSettled()) {
            refresh();
            return;
        }
        m_listing.filter.apply(m_listing.rows);
        emit changed();
        emit shownRunsChanged();
    }
}

void RunSet::setChecked(const QSet<QString>& ids, bool checked) {
    for (const QString& id : ids) {
        if (find(id) != nullptr) {
            check(id, checked);
        }
    }
    refresh();
}

void RunSet::checkOnly(const QSet<QString>& ids) {
    for (const ListedRun& row : m_listing.rows) {
        check(row.run.id, ids.contains(row.run.id));
    }
    refresh();
}

void RunSet::check(const QString& id, bool checked) {
    m_listing.choices[id].isChecked = checked;
    if (checked) {
        m_listing.uncheckedByRule.remove(id);
    }
    noteChoice(id);
}

void RunSet::noteChoice(const QString& id) {
    if (needsWorker() && find(id) != nullptr) {
        m_listing.rows[m_listing.rowsById.value(id)].choice = m_listing.choices.value(id);
    }
}

void RunSet::setChoices(RunChoices choices) {
    m_listing.choices = std::move(choices);
    refresh();
}

void RunSet::setChoice(const QString& id, const RunChoice& choice) {
    m_listing.choices.insert(id, choice);
    noteChoice(id);
    refresh();
}

void RunSet::editChoices(const QSet<QString>& ids, const std::function<void(RunChoice&)>& edit) {
    for (const QString& id : ids) {
        edit(m_listing.choices[id]);
        noteChoice(id);
    }
    refresh();
}

void RunSet::grow(const QStringList& ids) {
    std::vector<int> rows;
    for (const QString& id : ids) {
        if (const int row = m_listing.rowsById.value(id, -1); row >= 0) {
            Run& run = m_listing.rows[row].run;
            if (const Run before =
                    std::exchange(run, m_listing.merger.mergeAgain(run.id, m_catalog.runs()).run);
                before.data != run.data) {
                rows.push_back(row);
            }
        }
    }
    if (rows.empty()) {
        return;
    }
    const bool passOthers = !m_listing.filter.text().isEmpty() && m_listing.filter.apply(m_listing.rows);
    const bool areChecked =
        passOthers || std::ranges::any_of(rows, [this](int row) { return m_listing.rows[row].isChecked(); });
    m_grown = passOthers ? std::nullopt : std::optional(std::move(rows));
    emit changed();
    if (areChecked) {
        emit checkedRunsChanged();
        emit shownRunsChanged();
    }
    m_grown.reset();
}

bool RunSet::needsWorker() const {
    return m_usesWorker && m_catalog.runs().size() > kMostRunsAtOnce;
}

QSet<QString> RunSet::ownersOfOpenedLogs() const {
    QSet<QString> owners;
    for (const QString& root : m_catalog.openedRoots()) {
        owners += m_catalog.ownersOfLogsUnder(root);
    }
    return owners;
}

void RunSet::refresh() {
    m_grown.reset(); // a receiver of those signals may have changed a choice
    const bool wasSettled = isSettled();
    m_task.cancel();
    m_isWaiting = needsWorker();
    if (m_isWaiting) {
        if (!m_startTimer.isActive()) {
            m_startTimer.start();
        }
        return;
    }
    RunListing fresh = m_listing.withoutRows();
    fresh.list(m_catalog.runs(), m_catalog.roots(), ownersOfOpenedLogs());
    replaceWith(fresh, !wasSettled);
    if (!wasSettled) {
        emit settled();
    }
}

void RunSet::startWorker() {
    if (!std::exchange(m_isWaiting, false)) {
        return;
    }
    m_isBehind = false;
    m_grownMeanwhile.clear();
    const auto runs = std::make_shared<std::vector<Run>>();
    runs->reserve(m_catalog.runs().size());
    for (const auto& [id, run] : m_catalog.runs()) {
        runs->push_back(*run);
    }
    m_task.restart([runs, prepared = std::make_shared<Prepared>(Prepared{m_listing.withoutRows()}),
                    roots = m_catalog.roots(), owners = ownersOfOpenedLogs()] {
        RunListing::Runs byId;
        for (const Run& run : *runs) {
            byId.emplace_hint(byId.end(), run.id, &run);
        }
        prepared->listing.list(byId, roots, owners);
        *runs = std::vector<Run>();
        prepared->tree = std::make_shared<const RunTree>(RunTree::of(prepared->listing.rows));
        return prepared;
    });
}

void RunSet::take(Prepared& prepared) {
    m_isWaiting = m_isBehind;
    m_preparedTree = std::move(prepared.tree);
    prepared.listing.checkRule = m_listing.checkRule;
    replaceWith(prepared.listing, true);
    m_preparedTree.reset();
    discardInBackground(std::make_shared<RunListing>(std::move(prepared.listing)));
    if (m_isWaiting) {
        refresh();
    } else if (isSettled()) {
        grow(std::exchange(m_grownMeanwhile, {}));
        emit settled();
    }
}

void RunSet::replaceWith(RunListing& fresh, bool hasChanged) {
    const std::vector<ListedRun>& rows = fresh.rows;
    const bool isReordered = !std::ranges::equal(rows, m_listing.rows, {}, idOf, idOf);
    bool anyDiffers = isReordered || hasChanged;
    bool checkedDiffer = anyDiffers;
    for (std::size_t row = 0; row < rows.size() && !checkedDiffer; ++row) {
        if (!m_listing.rows[row].looksLike(rows[row]) ||
            m_listing.rows[row].passesFilter != rows[row].passesFilter) {
            anyDiffers = true;
            checkedDiffer = m_listing.rows[row].isChecked() || rows[row].isChecked();
        }
    }
    if (isReordered) {
        emit aboutToReorder();
    }
    std::swap(m_listing, fresh);
    if (!isReordered) { // references stay good
        std::ranges::swap_ranges(m_listing.rows, fresh.rows);
        std::swap(m_listing.rows, fresh.rows);
    }
    if (anyDiffers) {
        emit changed();
    }
    if (checkedDiffer) {
        emit checkedRunsChanged();
        emit shownRunsChanged();
    }
}

} // namespace stepwatch
