#pragma once

#include "models/runs/run_set.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QListWidget;

namespace stepwatch {

/// Gives tags and a project to any number of runs. What the user does not touch stays as it is in each.
class TagsDialog : public QDialog {
    Q_OBJECT

public:
    /// It offers the tags and projects of all the `runs`.
    TagsDialog(const RunSet& runs, const std::vector<const ListedRun*>& chosen, QWidget* parent);

    void applyTo(RunChoice& choice) const;

private:
    QLineEdit* m_added;
    QListWidget* m_tags;
    QComboBox* m_project;
    QString m_formerProject;
};

} // namespace stepwatch
