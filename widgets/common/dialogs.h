#pragma once

#include <QMessageBox>

#include <functional>

/// Dialogs that never block, and delete themselves when they close.
namespace stepwatch {

/// Its text is never read as markup. The caller adds buttons and opens it.
QMessageBox* createMessage(QMessageBox::Icon icon, const QString& title, const QString& text,
                           QWidget* window);

using PathHandler = std::function<void(const QString& path)>;
void chooseFileToOpen(QWidget* window, const QString& title, const QString& start, const PathHandler& chosen);
void chooseFileToSave(QWidget* window, const QString& title, const QString& suggestion,
                      const PathHandler& chosen);

} // namespace stepwatch
