#pragma once

#include "models/base/result.h"
#include "models/formats/table_choices.h"

#include <QObject>

class QAction;
class QToolButton;
class QWidget;

namespace stepwatch {

class RunCatalog;

/// Tells of the files that were not read, and keeps the catalog in line with what the user has said of
/// tables.
class TablesKeeper : public QObject {
    Q_OBJECT

public:
    TablesKeeper(RunCatalog& catalog, QWidget* window);

    /// Reads what is remembered.
    void start();
    /// Opens the dialog.
    QAction* action() const { return m_action; }
    /// For the status bar. Hidden while every file is read.
    QToolButton* button() const { return m_button; }
    /// Why the choices cannot be read or stored.
    const QString& problem() const { return m_problem; }

signals:
    void problemChanged();

private:
    void showCount();
    void openDialog();
    void take(const Result<TableChoices>& choices);

    RunCatalog& m_catalog;
    QWidget* m_window;
    QAction* m_action;
    QToolButton* m_button;
    QString m_problem;
};

} // namespace stepwatch
