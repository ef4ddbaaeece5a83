#include "widgets/common/dialogs.h"

#include "widgets/common/labels.h"

#include <QFileDialog>
#include <QLabel>
#include <QProgressDialog>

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

QProgressDialog* createWaitDialog(QWidget* window, const QString& text, const std::stop_source& stop) {
    constexpr int kPatienceMs = 1000;
    auto* dialog = new QProgressDialog(window);
    dialog->setLabel(plainLabel(text));
    dialog->setMinimumWidth(24 * dialog->fontMetrics().height());
    dialog->setRange(0, 0);
    dialog->setMinimumDuration(kPatienceMs);
    dialog->setValue(0);
    QObject::connect(dialog, &QProgressDialog::canceled, dialog,
                     [stop] { std::stop_source(stop).request_stop(); });
    return dialog;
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
