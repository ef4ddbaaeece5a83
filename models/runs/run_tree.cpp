#include "models/runs/run_tree.h"

#include "models/base/home.h"
#include "models/base/paths.h"

#include <QCoreApplication>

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

class TreeBuilder {
public:
    TreeBuilder(const std::vector<ListedRun>& rows, RunTree& tree) : m_rows(rows), m_tree(tree) {}

    void addRoots(const std::vector<int>& rows);

private:
    using Node = RunTree::Node;

    quintptr addNode(quintptr parent, Node node);
    void addContents(quintptr parent, const QString& folder, const std::vector<int>& rows);
    /// Each part has the runs that share the first part of their path below `folder`. No folder has the path
    /// `shelf`.
    using Parts = std::vector<std::vector<int>>;
    void addGroups(quintptr parent, const QString& folder, const QString& shelf, const Parts& parts);
    /// For the runs that share the first part of their path below `folder`.
    void addPart(quintptr parent, const QString& folder, const std::vector<int>& rows);

    const std::vector<ListedRun>& m_rows;
    RunTree& m_tree;
};

void TreeBuilder::addRoots(const std::vector<int>& rows) {
    const auto roots = partition(rows, [this](int row) { return m_rows[row].run.root; });
    QStringList rootPaths;
    for (const auto& [root, own] : roots) {
        rootPaths << root;
    }
    for (const auto& [root, own] : roots) {
        const bool hasRow = roots.size() > 1 && (own.size() > 1 || m_rows[own.front()].run.id != root);
        addContents(hasRow
                        ? addNode(0, {root,
                                      root == home::runsFolder()
                                          ? QCoreApplication::translate("stepwatch::RunTreeModel", "Launched")
                                          : paths::tellingEnd(root, rootPaths),
                                      own})
                        : 0,
                    root, own);
    }
}

quintptr TreeBuilder::addNode(quintptr parent, Node node) {
    const quintptr number = m_tree.nodes.size();
    node.parent = parent;
    node.row = static_cast<int>(m_tree.nodes[parent].children.size());
    m_tree.nodes[parent].children.push_back(number);
    if (!node.isFolder) {
        m_tree.runNodes.insert(node.path, number);
    }
    m_tree.nodes.push_back(std::move(node));
    return number;
}

void TreeBuilder::addContents(quintptr parent, const QString& folder, const std::vector<int>& rows) {
    const auto parts = partition(
        rows, [&](int row) { return paths::relative(m_rows[row].run.id, folder).section(u'/', 0, 0); });
    QStringList order;
    QHash<QString, Parts> projects;
    for (const auto& [part, own] : parts) {
        const QString project = own.size() == 1 ? m_rows[own.front()].project() : QString();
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

void TreeBuilder::addGroups(quintptr parent, const QString& folder, const QString& shelf,
                            const Parts& parts) {
    const auto groupOfPart = [this](const std::vector<int>& own) {
        return own.size() == 1 ? groupOf(m_rows[own.front()].run) : QString();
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
            const bool isSweep = m_tree.sweeps.contains(group);
            const quintptr node =
                addNode(parent, {shelf + u'\n' + group, isSweep ? m_tree.sweeps[group].name : group, members,
                                 true, isSweep ? group : QString()});
            for (const int row : members) {
                addPart(node, folder, {row});
            }
        }
    }
}

void TreeBuilder::addPart(quintptr parent, const QString& folder, const std::vector<int>& rows) {
    const auto pathOf = [this](int row) -> const QString& { return m_rows[row].run.id; };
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

} // namespace

RunTree RunTree::of(const std::vector<ListedRun>& rows) {
    std::vector<int> passing;
    for (int row = 0; row < std::ssize(rows); ++row) {
        if (rows[row].passesFilter) {
            passing.push_back(row);
        }
    }
    RunTree tree{.nodes = {{.runs = passing}}, .sweeps = sweepsAmong(rows)};
    tree.nodes.reserve(passing.size() + 1);
    TreeBuilder(rows, tree).addRoots(passing);
    return tree;
}

} // namespace stepwatch
