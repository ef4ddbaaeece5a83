#include "models/runs/run_listing.h"

#include "models/base/natural_order.h"
#include "models/base/paths.h"
#include "models/launch/sweep_code.h"
#include "models/runs/run_names.h"

#include <algorithm>
#include <ranges>

namespace stepwatch {
namespace {

bool comesAbove(const Run& first, const Run& second) {
    const auto& left = first.launched;
    const auto& right = second.launched;
    if (!left != !right) {
        return !right;
    }
    if (left && left->created != right->created) {
        return left->created > right->created;
    }
    return naturallyBefore(first.id, second.id);
}

/// Rows are costly to move.
std::vector<ListedRun> rowsInOrder(std::map<QString, MergedRun> runs) {
    std::vector<MergedRun*> order;
    order.reserve(runs.size());
    for (auto& [id, merged] : runs) {
        order.push_back(&merged);
    }
    std::ranges::stable_sort(order, comesAbove, &MergedRun::run);
    std::vector<ListedRun> rows;
    rows.reserve(order.size());
    for (MergedRun* merged : order) {
        rows.push_back({std::move(merged->run), std::move(merged->merged)});
    }
    return rows;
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

void RunListing::list(const Runs& runs, const QStringList& roots, const QSet<QString>& owners) {
    rows = rowsInOrder(merger.merge(runs));
    for (const QString& owner : owners) {
        if (uncheckedByRule.remove(owner)) {
            choices[owner].isChecked = true;
        }
    }
    applyChoices(runs);
    nameRuns(rows, roots);
    compareCode(rows);
    filter.apply(rows);
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (const QString& id : std::as_const(rows[row].merged)) {
            rowsById.insert(id, row);
        }
    }
    for (int row = 0; row < std::ssize(rows); ++row) {
        rowsById.insert(rows[row].run.id, row);
    }
}

void RunListing::applyChoices(const Runs& runs) {
    const auto mayYetMerge = [&runs](const Run& run) {
        return run.bytesDone == 0 && run.bytesTotal > 0 && runs.contains(paths::parent(run.id));
    };
    const auto folderOf = [&runs](const Run& run) -> const Run& {
        const auto found = run.isInFile() ? runs.find(run.location.toString()) : runs.end();
        return found != runs.end() ? *found->second : run;
    };
    std::array<int, kColorCount> uses{};
    for (ListedRun& row : rows) {
        row.choice = choices.value(row.run.id);
        if (!row.choice.isChecked) {
            row.choice.isChecked = !checkRule || checkRule(folderOf(row.run));
            if (!row.isChecked()) {
                uncheckedByRule.insert(row.run.id);
            }
            choices.insert(row.run.id, row.choice);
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
            choices.insert(row.run.id, row.choice);
        }
    }
}

} // namespace stepwatch
