#include "widgets/common/dialogs.h"

#include <QFileDialog>

namespace stepwatch {
namespace {

QFileDialog* createFileDialog(QWidget* window, const QString& title, const QString& start,
                              const PathHandler& chosen) {
    auto* dialog = new QFileDialog(window, title, start);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, window, chosen);
    return dialog;
}

} // namespace

QMessageBox* createMessage(QMessageBox::Icon icon, const QString& title, const QString& text,
                           QWidget* window) {
    auto* box = new QMessageBox(icon, title, {}, QMessageBox::NoButton, window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    return box;
}

void chooseFileToOpen(QWidget* window, const QString& title, const QString& start,
                      const PathHandler& chosen) {
    QFileDialog* dialog = createFileDialog(window, title, start, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void chooseFileToSave(QWidget* window, const QString& title, const QString& suggestion,
                      const PathHandler& chosen) {
    QFileDialog* dialog = createFileDialog(window, title, suggestion, chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog->open();
}

} // namespace stepwatch
