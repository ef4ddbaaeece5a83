#include "models/runs/run_tree_model.h"

#include "models/base/home.h"
#include "models/base/paths.h"

#include <algorithm>

namespace stepwatch {
namespace {

/// Keeps the order in which the keys first appear.
template <class KeyOf>
std::vector<std::pair<QString, std::vector<int>>> partition(const std::vector<int>& rows, KeyOf keyOf) {
    std::vector<std::pair<QString, std::vector<int>>> parts;
    QHash<QString, std::size_t> places;
    for (const int row : rows) {
        const QString key = keyOf(row);
        if (!places.contains(key)) {
            places.insert(key, parts.size());
            parts.emplace_back(key, std::vector<int>());
        }
        parts[places[key]].second.push_back(row);
    }
    return parts;
}

QString groupOf(const Run& run) {
    return run.launched && !run.launched->sweep.isEmpty() ? run.launched->sweep : run.data->tracked.group;
}

} // namespace

RunTreeModel::RunTreeModel(RunSet& runs, QObject* parent) : QAbstractItemModel(parent), m_runs(runs) {
    connect(&runs, &RunSet::aboutToReorder, this, &RunTreeModel::announceRebuild);
    connect(&runs, &RunSet::changed, this, &RunTreeModel::refresh);
    refresh();
}

QModelIndex RunTreeModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? indexOfNode(m_nodes[parent.internalId()].children[row])
                                         : QModelIndex();
}

QModelIndex RunTreeModel::parent(const QModelIndex& child) const {
    return indexOfNode(m_nodes[child.internalId()].parent);
}

int RunTreeModel::rowCount(const QModelIndex& parent) const {
    return static_cast<int>(m_nodes[parent.internalId()].children.size());
}

int RunTreeModel::columnCount(const QModelIndex& /*parent*/) const {
    return 1;
}

QVariant RunTreeModel::data(const QModelIndex& index, int role) const {
    if (index.isValid() && role == Qt::CheckStateRole) {
        const std::vector<const ListedRun*> runs = runsUnder(index);
        const auto checked = std::ranges::count_if(runs, &ListedRun::isChecked);
        return checked == 0                  ? Qt::Unchecked
               : checked == std::ssize(runs) ? Qt::Checked
                                             : Qt::PartiallyChecked;
    }
    if (!index.isValid() || role != Qt::DisplayRole) {
        return {};
    }
    const ListedRun* listed = runAt(index);
    return listed != nullptr && (!listed->run.label().isEmpty() || !listed->choice.alias.isEmpty() ||
                                 listed->run.id == listed->run.root)
               ? listed->name
               : m_nodes[index.internalId()].label;
}

bool RunTreeModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole || !index.isValid()) {
        return false;
    }
    QSet<QString> ids;
    for (const ListedRun* listed : runsUnder(index)) {
        ids.insert(listed->run.id);
    }
    m_runs.setChecked(ids, value.toInt() == Qt::Checked);
    return true;
}

Qt::ItemFlags RunTreeModel::flags(const QModelIndex& index) const {
    return QAbstractItemModel::flags(index) | (index.isValid() ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

const ListedRun* RunTreeModel::runAt(const QModelIndex& index) const {
    const Node& node = m_nodes[index.internalId()];
    return node.isFolder ? nullptr : &m_runs.rows()[node.runs.front()];
}

std::vector<const ListedRun*> RunTreeModel::runsUnder(const QModelIndex& index) const {
    const std::vector<int>& rows = m_nodes[index.internalId()].runs;
    std::vector<const ListedRun*> runs(rows.size());
    std::ranges::transform(rows, runs.begin(), [this](int row) { return &m_runs.rows()[row]; });
    return runs;
}

QModelIndexList RunTreeModel::folders() const {
    QModelIndexList all;
    for (quintptr number = 1; number < m_nodes.size(); ++number) {
        if (m_nodes[number].isFolder) {
            all << indexOfNode(number);
        }
    }
    return all;
}

const SweepSummary* RunTreeModel::sweepAt(const QModelIndex& index) const {
    const auto found = m_sweeps.constFind(m_nodes[index.internalId()].sweep);
    return found == m_sweeps.cend() ? nullptr : &*found;
}

QModelIndex RunTreeModel::indexOfNode(quintptr number) const {
    return number == 0 ? QModelIndex() : createIndex(m_nodes[number].row, 0, number);
}

void RunTreeModel::refresh() {
    if (const std::vector<int>* grown = m_runs.grownRows()) {
        for (const int row : *grown) {
            if (const QModelIndex own = indexOfRun(m_runs.rows()[row].run.id); own.isValid()) {
                emit dataChanged(own, own);
            }
        }
        return;
    }
    std::vector<int> rows;
    QStringList shape;
    m_sweeps = sweepsAmong(m_runs.rows());
    for (int row = 0; row < m_runs.size(); ++row) {
        const ListedRun& listed = m_runs.rows()[row];
        if (listed.passesFilter) {
            rows.push_back(row);
            shape << listed.run.id << listed.run.root << listed.project() << groupOf(listed.run);
        }
    }
    if (std::exchange(m_shape, shape) != shape || m_isRebuilding || rows != m_nodes.front().runs) {
        rebuild(rows);
    } else {
        for (const Node& node : m_nodes) {
            if (!node.children.empty()) {
                emit dataChanged(indexOfNode(node.children.front()), indexOfNode(node.children.back()));
            }
        }
    }
}

void RunTreeModel::announceRebuild() {
    if (!std::exchange(m_isRebuilding, true)) {
        emit layoutAboutToBeChanged();
    }
}

void RunTreeModel::rebuild(const std::vector<int>& rows) {
    announceRebuild();
    m_isRebuilding = false;
    const std::vector<Node> old = std::exchange(m_nodes, {Node{.runs = rows}});
    m_nodes.reserve(std::max(old.size(), rows.size() + 1));
    m_runNodes.clear();
    const auto roots = partition(rows, [this](int row) { return m_runs.rows()[row].run.root; });
    QStringList rootPaths;
    for (const auto& [root, own] : roots) {
        rootPaths << root;
    }
    for (const auto& [root, own] : roots) {
        const bool hasRow = roots.size() > 1 && (own.size() > 1 || m_runs.rows()[own.front()].run.id != root);
        addContents(hasRow ? addNode(0, {root,
                                         root == home::runsFolder() ? tr("Launched")
                                                                    : paths::tellingEnd(root, rootPaths),
                                         own})
                           : 0,
                    root, own);
    }
    QHash<QString, QModelIndex> folderIndices;
    for (const QModelIndex& folder : folders()) {
        folderIndices.insert(pathAt(folder), folder);
    }
    const QModelIndexList before = persistentIndexList();
    QModelIndexList after;
    for (const QModelIndex& index : before) {
        const Node& node = old[index.internalId()];
        after << (node.isFolder ? folderIndices.value(node.path) : indexOfRun(node.path));
    }
    changePersistentIndexList(before, after);
    emit layoutChanged();
}

quintptr RunTreeModel::addNode(quintptr parent, Node node) {
    const quintptr number = m_nodes.size();
    node.parent = parent;
    node.row = static_cast<int>(m_nodes[parent].children.size());
    m_nodes[parent].children.push_back(number);
    if (!node.isFolder) {
        m_runNodes.insert(node.path, number);
    }
    m_nodes.push_back(std::move(node));
    return number;
}

void RunTreeModel::addContents(quintptr parent, const QString& folder, const std::vector<int>& rows) {
    const auto parts = partition(rows, [&](int row) {
        return paths::relative(m_runs.rows()[row].run.id, folder).section(u'/', 0, 0);
    });
    QStringList order;
    QHash<QString, Parts> projects;
    for (const auto& [part, own] : parts) {
        const QString project = own.size() == 1 ? m_runs.rows()[own.front()].project() : QString();
        if (!projects.contains(project)) {
            order << project;
        }
        projects[project].push_back(own);
    }
    for (const QString& project : std::as_const(order)) {
        const Parts& own = projects[project];
        if (project.isEmpty() || order.size() == 1) {
            addGroups(parent, folder, folder, own);
            continue;
        }
        std::vector<int> members(own.size());
        std::ranges::transform(own, members.begin(),
                               [](const std::vector<int>& part) { return part.front(); });
        const QString shelf = folder + QStringLiteral("\n\n") + project;
        addGroups(addNode(parent, {shelf, project, members}), folder, shelf, own);
    }
}

void RunTreeModel::addGroups(quintptr parent, const QString& folder, const QString& shelf,
                             const Parts& parts) {
    const auto groupOfPart = [this](const std::vector<int>& own) {
        return own.size() == 1 ? groupOf(m_runs.rows()[own.front()].run) : QString();
    };
    QHash<QString, std::vector<int>> groups;
    for (const std::vector<int>& own : parts) {
        groups[groupOfPart(own)].push_back(own.front());
    }
    for (const std::vector<int>& own : parts) {
        const QString group = groupOfPart(own);
        const std::vector<int>& members = groups[group];
        if (group.isEmpty() || members.size() == 1) {
            addPart(parent, folder, own);
        } else if (members.front() == own.front()) {
            const bool isSweep = m_sweeps.contains(group);
            const quintptr node =
                addNode(parent, {shelf + u'\n' + group, isSweep ? m_sweeps[group].name : group, members, true,
                                 isSweep ? group : QString()});
            for (const int row : members) {
                addPart(node, folder, {row});
            }
        }
    }
}

void RunTreeModel::addPart(quintptr parent, const QString& folder, const std::vector<int>& rows) {
    const auto pathOf = [this](int row) -> const QString& { return m_runs.rows()[row].run.id; };
    QString shared = pathOf(rows.front());
    for (const int row : rows) {
        while (!paths::isWithin(pathOf(row), shared)) {
            shared = paths::parent(shared);
        }
    }
    const QString label = shared == folder ? paths::name(folder) : paths::relative(shared, folder);
    const quintptr node = addNode(parent, {shared, label, rows, rows.size() > 1});
    if (rows.size() > 1) {
        addContents(node, shared, rows);
    }
}

} // namespace stepwatch
