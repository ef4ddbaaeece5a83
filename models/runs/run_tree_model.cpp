#include "models/runs/run_tree_model.h"

#include <algorithm>

namespace stepwatch {

RunTreeModel::RunTreeModel(RunSet& runs, QObject* parent) : QAbstractItemModel(parent), m_runs(runs) {
    connect(&runs, &RunSet::aboutToReorder, this, &RunTreeModel::announceRebuild);
    connect(&runs, &RunSet::changed, this, &RunTreeModel::refresh);
    refresh();
}

QModelIndex RunTreeModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? indexOfNode(m_tree->nodes[parent.internalId()].children[row])
                                         : QModelIndex();
}

QModelIndex RunTreeModel::parent(const QModelIndex& child) const {
    return indexOfNode(m_tree->nodes[child.internalId()].parent);
}

int RunTreeModel::rowCount(const QModelIndex& parent) const {
    return static_cast<int>(m_tree->nodes[parent.internalId()].children.size());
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
               : m_tree->nodes[index.internalId()].label;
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
    const Node& node = m_tree->nodes[index.internalId()];
    return node.isFolder ? nullptr : &m_runs.rows()[node.runs.front()];
}

std::vector<const ListedRun*> RunTreeModel::runsUnder(const QModelIndex& index) const {
    const std::vector<int>& rows = m_tree->nodes[index.internalId()].runs;
    std::vector<const ListedRun*> runs(rows.size());
    std::ranges::transform(rows, runs.begin(), [this](int row) { return &m_runs.rows()[row]; });
    return runs;
}

QModelIndexList RunTreeModel::folders() const {
    QModelIndexList all;
    for (quintptr number = 1; number < m_tree->nodes.size(); ++number) {
        if (m_tree->nodes[number].isFolder) {
            all << indexOfNode(number);
        }
    }
    return all;
}

const SweepSummary* RunTreeModel::sweepAt(const QModelIndex& index) const {
    const auto found = m_tree->sweeps.constFind(m_tree->nodes[index.internalId()].sweep);
    return found == m_tree->sweeps.cend() ? nullptr : &*found;
}

QModelIndex RunTreeModel::indexOfNode(quintptr number) const {
    return number == 0 ? QModelIndex() : createIndex(m_tree->nodes[number].row, 0, number);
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
    std::shared_ptr<const RunTree> tree = m_runs.preparedTree();
    if (!tree) {
        tree = std::make_shared<const RunTree>(RunTree::of(m_runs.rows()));
    }
    if (m_isRebuilding || tree->nodes != m_tree->nodes) {
        rebuild(std::move(tree));
    } else {
        m_tree = std::move(tree);
        for (const Node& node : m_tree->nodes) {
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

void RunTreeModel::rebuild(std::shared_ptr<const RunTree> tree) {
    announceRebuild();
    m_isRebuilding = false;
    const std::shared_ptr<const RunTree> old = std::exchange(m_tree, std::move(tree));
    QHash<QString, QModelIndex> folderIndices;
    for (const QModelIndex& folder : folders()) {
        folderIndices.insert(pathAt(folder), folder);
    }
    const QModelIndexList before = persistentIndexList();
    QModelIndexList after;
    for (const QModelIndex& index : before) {
        const Node& node = old->nodes[index.internalId()];
        after << (node.isFolder ? folderIndices.value(node.path) : indexOfRun(node.path));
    }
    changePersistentIndexList(before, after);
    emit layoutChanged();
}

} // namespace stepwatch
