#include "models/runs/run_list_model.h"

#include "models/base/natural_order.h"
#include "models/base/paths.h"
#include "models/launch/sweep_code.h"

#include <algorithm>
#include <ranges>

namespace stepwatch {
namespace {

bool isAbove(const ListedRun& first, const ListedRun& second) {
    const auto& left = first.run.launched;
    const auto& right = second.run.launched;
    if (left.has_value() != right.has_value()) {
        return left.has_value();
    }
    if (left && left->created != right->created) {
        return left->created > right->created;
    }
    return naturallyBefore(first.run.id, second.run.id);
}

bool looksTheSame(const ListedRun& first, const ListedRun& second) {
    return first.name == second.name && first.choice == second.choice && first.run.data == second.run.data &&
           first.run.root == second.run.root && first.run.launched == second.run.launched &&
           first.run.problems == second.run.problems && first.codeVersion == second.codeVersion;
}

/// A run that is launched again has the name of the first. Counting from the oldest renames none of those.
void numberRepeats(std::vector<ListedRun>& rows) {
    QHash<QString, int> counts;
    for (ListedRun& row : std::views::reverse(rows)) {
        if (row.run.launched) {
            const int count = ++counts[row.nameWithoutAlias];
            if (count > 1 && row.choice.alias.isEmpty()) {
                row.name += QStringLiteral(" (%1)").arg(count);
            }
        }
    }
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

std::optional<double> ListedRun::lastActivity() const {
    if (const std::optional<ValueRange> span = run.data->timeSpan()) {
        return span->highest;
    }
    return run.modifiedMs > 0 && !run.data->scalars.empty()
               ? std::optional(static_cast<double>(run.modifiedMs) / 1000)
               : std::nullopt;
}

RunListModel::RunListModel(const RunCatalog& catalog, QObject* parent)
    : QAbstractListModel(parent), m_catalog(catalog) {
    connect(&catalog, &RunCatalog::changed, this, &RunListModel::refresh);
    refresh();
}

int RunListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant RunListModel::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const ListedRun& row = m_rows[index.row()];
    if (role == Qt::CheckStateRole) {
        return row.isChecked() ? Qt::Checked : Qt::Unchecked;
    }
    return role == Qt::DisplayRole ? row.name : QVariant();
}

bool RunListModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole || !checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return false;
    }
    setChecked({m_rows[index.row()].run.id}, value.toInt() == Qt::Checked);
    return true;
}

Qt::ItemFlags RunListModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index) | (index.isValid() ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

QModelIndex RunListModel::indexOf(const QString& path) const {
    const auto row = std::ranges::find(m_rows, path, [](const ListedRun& listed) { return listed.run.id; });
    return row == m_rows.end() ? QModelIndex() : index(static_cast<int>(row - m_rows.begin()));
}

void RunListModel::setChecked(const QSet<QString>& paths, bool checked) {
    check([&](const ListedRun& row) { return paths.contains(row.run.id) ? checked : row.isChecked(); });
}

void RunListModel::checkOnly(const QSet<QString>& paths) {
    check([&](const ListedRun& row) { return paths.contains(row.run.id); });
}

void RunListModel::check(const std::function<bool(const ListedRun&)>& decide) {
    for (const ListedRun& row : m_rows) {
        m_choices[row.run.id].isChecked = decide(row);
    }
    refresh();
}

void RunListModel::setChoices(RunChoices choices) {
    m_choices = std::move(choices);
    refresh();
}

void RunListModel::setChoice(const QString& path, const RunChoice& choice) {
    m_choices.insert(path, choice);
    refresh();
}

void RunListModel::refresh() {
    std::map<QString, RunFamilies::Family> families = m_families.fold(m_catalog.runs());
    QSet<QString> namedRoots;
    for (const auto& [path, family] : families) {
        if (!family.run.launched) {
            namedRoots.insert(family.run.root);
        }
    }
    // The rows are in order already, so only new runs need sorting.
    std::vector<ListedRun> wanted;
    for (const ListedRun& row : m_rows) {
        if (auto node = families.extract(row.run.id)) {
            wanted.push_back({std::move(node.mapped().run), node.mapped().folded});
        }
    }
    for (auto& [path, family] : families) {
        wanted.push_back({std::move(family.run), family.folded});
    }
    if (!std::ranges::is_sorted(wanted, isAbove)) {
        std::ranges::sort(wanted, isAbove);
    }
    applyChoices(wanted);
    for (ListedRun& row : wanted) {
        row.nameWithoutAlias = nameOf(row.run, namedRoots.size() > 1);
        row.name = row.choice.alias.isEmpty() ? row.nameWithoutAlias : row.choice.alias;
    }
    numberRepeats(wanted);
    compareCode(wanted);
    mergeRows(std::move(wanted));
}

QString RunListModel::nameOf(const Run& run, bool withRoot) const {
    if (run.launched) {
        return run.launched->name;
    }
    if (!withRoot && run.id != run.root) {
        return run.relativeId();
    }
    const QString root = paths::tellingEnd(run.root, withRoot ? m_catalog.roots() : QStringList());
    return run.id == run.root ? root : paths::join(root, run.relativeId());
}

void RunListModel::applyChoices(std::vector<ListedRun>& rows) {
    const auto mayYetFold = [this](const Run& run) {
        return run.bytesDone == 0 && run.bytesTotal > 0 && m_catalog.find(paths::parent(run.id)) != nullptr;
    };
    std::array<int, kColorCount> uses{};
    for (ListedRun& row : rows) {
        row.choice = m_choices.value(row.run.id);
        if (!row.choice.isChecked) {
            row.choice.isChecked = !m_checkRule || m_checkRule(row.run);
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
        if (row.isChecked() && !row.choice.colorIndex && !mayYetFold(row.run)) {
            auto* rarest = std::ranges::min_element(uses);
            *rarest += static_cast<int>(rows.size());
            row.choice.colorIndex = static_cast<int>(rarest - uses.begin());
            m_choices.insert(row.run.id, row.choice);
        }
    }
}

void RunListModel::mergeRows(std::vector<ListedRun> wanted) {
    // Rows are inserted and removed rather than reset, so that live data never moves the selection or the
    // scroll bar.
    const auto pathOf = [](const ListedRun& listed) -> const QString& { return listed.run.id; };
    if (!std::ranges::equal(wanted, m_rows, {}, pathOf, pathOf)) {
        emit reshaping();
    }
    bool viewsAreAffected = false;
    bool rowsChanged = false;
    auto next = wanted.begin();
    for (int row = 0; row < rowCount() || next != wanted.end();) {
        if (row < rowCount() && next != wanted.end() && m_rows[row].run.id == next->run.id) {
            if (!looksTheSame(m_rows[row], *next)) {
                rowsChanged = true;
                viewsAreAffected = viewsAreAffected || next->isChecked() || m_rows[row].isChecked();
            }
            m_rows[row++] = std::move(*next++);
            continue;
        }
        const auto newEnd =
            row == rowCount() ? wanted.end() : std::lower_bound(next, wanted.end(), m_rows[row], isAbove);
        if (const auto count = static_cast<int>(newEnd - next); count > 0) {
            beginInsertRows({}, row, row + count - 1);
            m_rows.insert(m_rows.begin() + row, std::make_move_iterator(next),
                          std::make_move_iterator(newEnd));
            endInsertRows();
            row += count;
            next = newEnd;
        } else {
            beginRemoveRows({}, row, row);
            m_rows.erase(m_rows.begin() + row);
            endRemoveRows();
        }
        viewsAreAffected = true;
    }
    if (rowsChanged) {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
    if (rowsChanged || viewsAreAffected) {
        emit refreshed();
    }
    if (viewsAreAffected) {
        emit checkedRunsChanged();
    }
}

} // namespace stepwatch
