#pragma once

#include "models/runs/run_set.h"

#include <QAbstractItemModel>

namespace stepwatch {

/// Shows a RunTree. Rows move rather than being reset, so a selection outlasts new runs.
class RunTreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    explicit RunTreeModel(RunSet& runs, QObject* parent = nullptr);

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    /// Null for a folder. Like the other pointers, it lasts until the list next changes.
    const ListedRun* runAt(const QModelIndex& index) const;
    /// The run itself, or all in the folder, or for an invalid index all that pass the filter.
    std::vector<const ListedRun*> runsUnder(const QModelIndex& index) const;
    QString pathAt(const QModelIndex& index) const { return m_tree->nodes[index.internalId()].path; }
    QModelIndex indexOfRun(const QString& path) const { return indexOfNode(m_tree->runNodes.value(path)); }
    QModelIndexList folders() const;
    /// Null unless the row is that of a sweep. It covers the runs that are filtered out too.
    const SweepSummary* sweepAt(const QModelIndex& index) const;

private:
    using Node = RunTree::Node;

    void refresh();
    void announceRebuild();
    void rebuild(std::shared_ptr<const RunTree> tree);
    QModelIndex indexOfNode(quintptr number) const;

    RunSet& m_runs;
    std::shared_ptr<const RunTree> m_tree = std::make_shared<const RunTree>();
    bool m_isRebuilding = false;
};

} // namespace stepwatch
