#include "app/window/tables_keeper.h"

#include "models/base/background.h"
#include "models/watch/run_catalog.h"
#include "models/workspace/table_choice_store.h"
#include "widgets/common/dialogs.h"
#include "widgets/files/files_dialog.h"

#include <QAction>
#include <QToolButton>

namespace stepwatch {

TablesKeeper::TablesKeeper(RunCatalog& catalog, QWidget* window)
    : QObject(window), m_catalog(catalog), m_window(window),
      m_action(new QAction(tr("&Tables and unread files…"), this)), m_button(new QToolButton(window)) {
    m_action->setObjectName("listFiles");
    m_button->setObjectName("unreadFiles");
    m_button->setToolTip(tr("See why, and choose how to read them"));
    m_button->hide();
    connect(m_action, &QAction::triggered, this, &TablesKeeper::openDialog);
    connect(m_button, &QToolButton::clicked, this, &TablesKeeper::openDialog);
    connect(&catalog, &RunCatalog::reportsChanged, this, &TablesKeeper::showCount);
}

void TablesKeeper::start() {
    runInBackground(this, loadTableChoices, [this](const Result<TableChoices>& choices) { take(choices); });
}

void TablesKeeper::showCount() {
    const qint64 count = m_catalog.unreadCount();
    m_button->setText(tr("Files not read: %1").arg(QLocale().toString(count)));
    m_button->setVisible(count > 0);
}

void TablesKeeper::openDialog() {
    auto* dialog = new FilesDialog(m_catalog, m_window);
    const auto stored = [this](const Result<TableChoices>& choices) {
        take(choices);
        if (!choices) {
            createMessage(QMessageBox::Warning, tr("The choice was not saved"), m_problem, m_window)->open();
        }
    };
    connect(dialog, &FilesDialog::chosen, this,
            [this, stored](const QString& key, const std::optional<TableChoice>& choice) {
                runInBackground(this, [key, choice] { return storeTableChoice(key, choice); }, stored);
            });
    dialog->open();
}

void TablesKeeper::take(const Result<TableChoices>& choices) {
    m_problem = errorMessage(choices);
    if (choices) {
        ReadingHints hints = m_catalog.hints();
        hints.tables = *choices;
        m_catalog.setHints(hints);
    }
    emit problemChanged();
}

} // namespace stepwatch
