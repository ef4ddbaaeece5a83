#pragma once

#include "models/runs/file_listing.h"

#include <QDialog>

#include <optional>

class QCheckBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace stepwatch {

class ColumnRoles;
class RunCatalog;

/// Lists the tables and the files that were not read, and lets the user say how to read one.
class FilesDialog : public QDialog {
    Q_OBJECT

public:
    explicit FilesDialog(RunCatalog& catalog, QWidget* parent = nullptr);

signals:
    /// It has to be stored, and given to the catalog. Nothing forgets it.
    void chosen(const QString& key, const std::optional<stepwatch::TableChoice>& choice);

private:
    void layOut();
    void refresh();
    void showSelected();
    /// Null if there is none.
    const ListedFiles* selected() const;
    /// Under which the choice for the selected files is, or would be, remembered.
    QString selectedKey() const;
    void apply();

    RunCatalog& m_catalog;
    std::vector<ListedFiles> m_listed;
    bool m_isStale = true;
    /// As they were when the selected files were shown.
    TableChoices m_shownChoices;
    QTreeWidget* m_files;
    QLabel* m_details;
    ColumnRoles* m_columns;
    QCheckBox* m_countsRows;
    QPushButton* m_read;
    QPushButton* m_forget;
};

} // namespace stepwatch
