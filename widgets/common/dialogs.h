#pragma once

#include <QMessageBox>

#include <functional>
#include <stop_token>

/// Dialogs that never block, and delete themselves when they close.
class QProgressDialog;

namespace stepwatch {

/// Its text is never read as markup. The caller adds buttons and opens it.
QMessageBox* createMessage(QMessageBox::Icon icon, const QString& title, const QString& text,
                           QWidget* window);

/// Appears after a second, and requests `stop` if it is cancelled. The caller deletes it when the work is
/// done.
QProgressDialog* createWaitDialog(QWidget* window, const QString& text, const std::stop_source& stop);

using PathHandler = std::function<void(const QString& path)>;
void chooseFileToOpen(QWidget* window, const QString& title, const QString& start, const PathHandler& chosen);
void chooseFileToSave(QWidget* window, const QString& title, const QString& suggestion,
                      const PathHandler& chosen);

} // namespace stepwatch
