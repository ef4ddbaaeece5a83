#pragma once

#include "models/runs/run_set.h"
#include "models/runs/sweep_summary.h"

#include <QAbstractItemModel>

namespace stepwatch {

/// The runs that pass the filter, under their roots and folders. A folder gets a row only where it holds
/// more than one thing, and so does a sweep or a tracker's group. Projects get rows where there are several.
/// Rows move rather than being reset, so a selection outlasts new runs.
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
    QString pathAt(const QModelIndex& index) const { return m_nodes[index.internalId()].path; }
    QModelIndex indexOfRun(const QString& path) const { return indexOfNode(m_runNodes.value(path)); }
    QModelIndexList folders() const;
    /// Null unless the row is that of a sweep. It covers the runs that are filtered out too.
    const SweepSummary* sweepAt(const QModelIndex& index) const;

private:
    struct Node {
        QString path;
        QString label;
        /// Rows of the list.
        std::vector<int> runs;
        bool isFolder = true;
        /// The id of the sweep that it stands for, if it does.
        QString sweep;
        quintptr parent = 0;
        int row = 0;
        std::vector<quintptr> children;
    };

    void refresh();
    void announceRebuild();
    void rebuild(const std::vector<int>& rows);
    quintptr addNode(quintptr parent, Node node);
    void addContents(quintptr parent, const QString& folder, const std::vector<int>& rows);
    /// Each part has the runs that share the first part of their path below `folder`. No folder has the path
    /// `shelf`.
    using Parts = std::vector<std::vector<int>>;
    void addGroups(quintptr parent, const QString& folder, const QString& shelf, const Parts& parts);
    /// For the runs that share the first part of their path below `folder`.
    void addPart(quintptr parent, const QString& folder, const std::vector<int>& rows);
    QModelIndex indexOfNode(quintptr number) const;

    RunSet& m_runs;
    /// The first stands for the invalid index.
    std::vector<Node> m_nodes = std::vector<Node>(1);
    QHash<QString, quintptr> m_runNodes;
    /// The paths, roots, projects and groups that the nodes were built from.
    QStringList m_shape;
    QHash<QString, SweepSummary> m_sweeps;
    bool m_isRebuilding = false;
};

} // namespace stepwatch
