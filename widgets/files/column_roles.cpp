#include "widgets/files/column_roles.h"

#include <QComboBox>
#include <QHeaderView>

namespace stepwatch {
namespace {

enum RolesColumn { ColumnName, ReadAs, ChosenRole };

} // namespace

ColumnRoles::ColumnRoles(QWidget* parent) : QTreeWidget(parent) {
    setObjectName("columnRoles");
    setAccessibleName(tr("Columns"));
    setHeaderLabels({tr("Column"), tr("Now read as"), tr("Read it as")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(NoSelection);
    setTextElideMode(Qt::ElideMiddle);
    header()->setSectionResizeMode(QHeaderView::Stretch);
}

QString ColumnRoles::titleOf(ColumnRole role) {
    switch (role) {
    case ColumnRole::Metric:
        return tr("A metric");
    case ColumnRole::Step:
        return tr("The step");
    case ColumnRole::Runs:
        return tr("A run for each value");
    case ColumnRole::Split:
        return tr("The split, such as train or val");
    case ColumnRole::Names:
        return tr("The name of the row's metric");
    case ColumnRole::Unread:
        break;
    }
    return tr("Nothing");
}

void ColumnRoles::showColumns(const QList<FileReport::Column>& columns,
                              const QMap<QString, ColumnRole>& chosen) {
    clear();
    m_chosen = chosen;
    for (const FileReport::Column& column : columns) {
        auto* roles = new QComboBox;
        roles->setAccessibleName(column.name);
        roles->addItem(tr("Automatic"));
        for (int role = 0; role <= static_cast<int>(ColumnRole::Unread); ++role) {
            roles->addItem(titleOf(static_cast<ColumnRole>(role)));
        }
        connect(roles, &QComboBox::activated, this, [this, name = column.name](int index) {
            choose(name, index > 0 ? std::optional(static_cast<ColumnRole>(index - 1)) : std::nullopt);
        });
        setItemWidget(new QTreeWidgetItem(this, {column.name, titleOf(column.role)}), ChosenRole, roles);
    }
    showChoices();
}

void ColumnRoles::choose(const QString& name, std::optional<ColumnRole> role) {
    const bool isUnique = role == ColumnRole::Step || role == ColumnRole::Split || role == ColumnRole::Names;
    m_chosen.removeIf([&](QMap<QString, ColumnRole>::iterator other) {
        return other.key() == name || (isUnique && *other == role);
    });
    if (role) {
        m_chosen.insert(name, *role);
    }
    showChoices();
    if (role == ColumnRole::Step) {
        emit stepChosen();
    }
}

void ColumnRoles::showChoices() {
    for (int row = 0; row < topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = topLevelItem(row);
        const auto role = m_chosen.constFind(item->text(ColumnName));
        qobject_cast<QComboBox*>(itemWidget(item, ChosenRole))
            ->setCurrentIndex(role != m_chosen.cend() ? static_cast<int>(*role) + 1 : 0);
    }
}

} // namespace stepwatch
