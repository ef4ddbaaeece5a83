#pragma once

#include "models/formats/file_report.h"

#include <QTreeWidget>

#include <optional>

namespace stepwatch {

/// The columns of a table, each with what it is read as, and a list from which to choose otherwise.
class ColumnRoles : public QTreeWidget {
    Q_OBJECT

public:
    explicit ColumnRoles(QWidget* parent = nullptr);

    void showColumns(const QList<FileReport::Column>& columns, const QMap<QString, ColumnRole>& chosen);
    /// Also those of columns that are not shown.
    const QMap<QString, ColumnRole>& chosen() const { return m_chosen; }

signals:
    void stepChosen();

private:
    static QString titleOf(ColumnRole role);
    void choose(const QString& name, std::optional<ColumnRole> role);
    void showChoices();

    QMap<QString, ColumnRole> m_chosen;
};

} // namespace stepwatch
