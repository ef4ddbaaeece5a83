#pragma once

#include "models/rules/diagnosis.h"

#include <QHash>
#include <QSet>
#include <QTreeWidget>

#include <array>

namespace stepwatch {

/// Tensors by collection and layer, with their shapes, types and health.
class TensorTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit TensorTree(QWidget* parent = nullptr);

    /// One of each name. What is folded stays so, and the view does not scroll. Emits nothing.
    void setTensors(const std::vector<const SavedTensor*>& tensors, const std::vector<Finding>& findings);
    /// Scrolls to it unless it is current already. Emits nothing.
    void select(const QString& name);
    /// From top to bottom.
    QStringList names() const;

signals:
    void tensorChosen(const QString& name);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Health { Unknown, Sound, Doubtful, Bad };

    struct Entry {
        QString name;
        /// What is left of its name, by layer.
        QStringList path;
    };

    void rebuild(const std::vector<const SavedTensor*>& tensors);
    void addBranch(QTreeWidgetItem* parent, std::vector<Entry> entries);
    void measureColumns();
    /// Names come first. A column that is mostly empty, or that would cut them, is left to the tooltips.
    void fitColumns();
    void renewIcons();
    void showHealth(QTreeWidgetItem& item, Health health);
    Health rollUp(QTreeWidgetItem& item);

    /// The collection and the name of each.
    QList<std::pair<QString, QString>> m_listed;
    QHash<QString, QTreeWidgetItem*> m_items;
    QSet<QString> m_folded;
    std::array<int, 3> m_neededWidths{};
    std::array<QIcon, 4> m_icons;
};

} // namespace stepwatch
