#include "models/runs/run_set.h"

#include "models/base/natural_order.h"
#include "models/base/paths.h"
#include "models/launch/sweep_code.h"
#include "models/runs/run_names.h"

#include <algorithm>
#include <ranges>

namespace stepwatch {
namespace {

const QString& idOf(const ListedRun& listed) {
    return listed.run.id;
}

bool isAbove(const ListedRun& first, const ListedRun& second) {
    const auto& left = first.run.launched;
    const auto& right = second.run.launched;
    if (!left != !right) {
        return !right;
    }
    if (left && left->created != right->created) {
        return left->created > right->created;
    }
    return naturallyBefore(first.run.id, second.run.id);
}

/// Rows are costly to move, and all but the new ones are in order already.
void sortRows(std::vector<ListedRun>& rows) {
    std::vector<ListedRun*> order(rows.size());
    std::ranges::transform(rows, order.begin(), [](ListedRun& row) { return &row; });
    const auto isBefore = [](const ListedRun* first, const ListedRun* second) {
        return isAbove(*first, *second);
    };
    const auto unsorted = std::ranges::is_sorted_until(order, isBefore);
    if (unsorted == order.end()) {
        return;
    }
    std::stable_sort(unsorted, order.end(), isBefore);
    std::ranges::inplace_merge(order, unsorted, isBefore);
    std::vector<ListedRun> sorted;
    sorted.reserve(rows.size());
    for (ListedRun* row : order) {
        sorted.push_back(std::move(*row));
    }
    rows = std::move(sorted);
}

void compareCode(std::vector<ListedRun>& rows) {
    SweepCode code;
    for (const ListedRun& row : std::views::reverse(rows)) {
        if (row.run.launched) {
            code.add(*row.run.launched);
        }
    }
    for (ListedRun& row : rows) {
        row.codeVersion = row.run.launched ? code.versionOf(*row.run.launched) : CodeVersion();
    }
}

} // namespace

RunSet::RunSet(const RunCatalog& catalog, QObject* parent) : QObject(parent), m_catalog(catalog) {
    connect(&catalog, &RunCatalog::changed, this,
            [this] { m_catalog.grownRuns() != nullptr ? grow(*m_catalog.grownRuns()) : refresh(); });
    refresh();
}

const ListedRun* RunSet::find(const QString& id) const {
    const int row = m_rowsById.value(id, -1);
    return row >= 0 && m_rows[row].run.id == id ? &m_rows[row] : nullptr;
}

std::vector<ListedRun> RunSet::shown() const {
    std::vector<ListedRun> runs;
    runs.reserve(std::ranges::count_if(m_rows, &ListedRun::isChecked));
    std::ranges::copy_if(m_rows, std::back_inserter(runs), [this](const ListedRun& listed) {
        return listed.isChecked() && listed.passesFilter;
    });
    return runs;
}

void RunSet::setFilter(const QString& typed) {
    if (typed != m_filter.text()) {
        m_grown.reset();
        m_filter.setText(typed);
        m_filter.apply(m_rows);
        emit changed();
        emit shownRunsChanged();
    }
}

void RunSet::setChecked(const QSet<QString>& ids, bool checked) {
    check([&](const ListedRun& row) { return ids.contains(row.run.id) ? checked : row.isChecked(); });
}

void RunSet::checkOnly(const QSet<QString>& ids) {
    check([&](const ListedRun& row) { return ids.contains(row.run.id); });
}

void RunSet::check(const std::function<bool(const ListedRun&)>& decide) {
    for (const ListedRun& row : m_rows) {
        m_choices[row.run.id].isChecked = decide(row);
        if (decide(row)) {
            m_uncheckedByRule.remove(row.run.id);
        }
    }
    refresh();
}

void RunSet::setChoices(RunChoices choices) {
    m_choices = std::move(choices);
    refresh();
}

void RunSet::setChoice(const QString& id, const RunChoice& choice) {
    m_choices.insert(id, choice);
    refresh();
}

void RunSet::editChoices(const QSet<QString>& ids, const std::function<void(RunChoice&)>& edit) {
    for (const QString& id : ids) {
        edit(m_choices[id]);
    }
    refresh();
}

void RunSet::grow(const QStringList& ids) {
    std::vector<int> rows;
    for (const QString& id : ids) {
        if (const int row = m_rowsById.value(id, -1); row >= 0) {
            Run& run = m_rows[row].run;
            if (const Run before = std::exchange(run, m_merger.mergeAgain(run.id, m_catalog.runs()).run);
                before.data != run.data) {
                rows.push_back(row);
            }
        }
    }
    if (rows.empty()) {
        return;
    }
    const bool passOthers = !m_filter.text().isEmpty() && m_filter.apply(m_rows);
    const bool areChecked =
        passOthers || std::ranges::any_of(rows, [this](int row) { return m_rows[row].isChecked(); });
    m_grown = passOthers ? std::nullopt : std::optional(std::move(rows));
    emit changed();
    if (areChecked) {
        emit checkedRunsChanged();
        emit shownRunsChanged();
    }
    m_grown.reset();
}

void RunSet::refresh() {
    m_grown.reset(); // a receiver of those signals may have changed a choice
    std::map<QString, MergedRun> runs = m_merger.merge(m_catalog.runs());
    std::vector<ListedRun> rows;
    rows.reserve(runs.size());
    for (const ListedRun& row : m_rows) {
        if (auto node = runs.extract(row.run.id)) {
            rows.push_back({std::move(node.mapped().run), node.mapped().merged});
        }
    }
    for (auto& [id, added] : runs) {
        rows.push_back({std::move(added.run), added.merged});
    }
    sortRows(rows);
    checkOwnersOfOpenedLogs();
    applyChoices(rows);
    nameRuns(rows, m_catalog.roots());
    compareCode(rows);
    m_filter.apply(rows);
    replaceRows(std::move(rows));
}

void RunSet::checkOwnersOfOpenedLogs() {
    for (const QString& root : m_catalog.openedRoots()) {
        for (const QString& owner : m_catalog.ownersOfLogsUnder(root)) {
            if (m_uncheckedByRule.remove(owner)) {
                m_choices[owner].isChecked = true;
            }
        }
    }
}

void RunSet::applyChoices(std::vector<ListedRun>& rows) {
    const auto mayYetMerge = [this](const Run& run) {
        return run.bytesDone == 0 && run.bytesTotal > 0 && m_catalog.find(paths::parent(run.id)) != nullptr;
    };
    std::array<int, kColorCount> uses{};
    for (ListedRun& row : rows) {
        row.choice = m_choices.value(row.run.id);
        if (!row.choice.isChecked) {
            row.choice.isChecked = !m_checkRule || m_checkRule(row.run);
            if (!row.isChecked()) {
                m_uncheckedByRule.insert(row.run.id);
            }
            m_choices.insert(row.run.id, row.choice);
        }
        if (row.choice.colorIndex) {
            uses.at(*row.choice.colorIndex % kColorCount) +=
                row.isChecked() ? static_cast<int>(rows.size()) : 1;
        }
    }
    // Handed out on first use, so that runs nobody looks at do not use up the distinct colours. Nor does a
    // folder that has yet to show whether it belongs to another.
    for (ListedRun& row : rows) {
        if (row.isChecked() && !row.choice.colorIndex && !mayYetMerge(row.run)) {
            auto* rarest = std::ranges::min_element(uses);
            *rarest += static_cast<int>(rows.size());
            row.choice.colorIndex = static_cast<int>(rarest - uses.begin());
            m_choices.insert(row.run.id, row.choice);
        }
    }
}

void RunSet::replaceRows(std::vector<ListedRun> rows) {
    const bool isReordered = !std::ranges::equal(rows, m_rows, {}, idOf, idOf);
    bool anyDiffers = isReordered;
    bool checkedDiffer = isReordered;
    for (std::size_t row = 0; row < rows.size() && !checkedDiffer; ++row) {
        if (!m_rows[row].looksLike(rows[row]) || m_rows[row].passesFilter != rows[row].passesFilter) {
            anyDiffers = true;
            checkedDiffer = m_rows[row].isChecked() || rows[row].isChecked();
        }
    }
    if (isReordered) {
        emit aboutToReorder();
        m_rows = std::move(rows);
    } else { // without a signal, references must stay good
        std::ranges::move(rows, m_rows.begin());
    }
    m_rowsById.clear();
    for (int row = 0; row < size(); ++row) {
        for (const QString& id : std::as_const(m_rows[row].merged)) {
            m_rowsById.insert(id, row);
        }
    }
    for (int row = 0; row < size(); ++row) {
        m_rowsById.insert(m_rows[row].run.id, row);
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
