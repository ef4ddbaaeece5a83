#include "widgets/shell/help_dialogs.h"

#include "models/base/background.h"
#include "models/base/home.h"
#include "models/base/result.h"
#include "models/base/tr.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFile>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

QPlainTextEdit* createReader(const QString& name, const QString& text) {
    auto* reader = new QPlainTextEdit(text);
    reader->setReadOnly(true);
    reader->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    reader->setAccessibleName(name);
    reader->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    return reader;
}

/// With a Close button under `parts`, of which the last stretches.
QDialog* createDialog(QWidget* window, const QString& title, const QList<QWidget*>& parts) {
    auto* dialog = new QDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* layout = new QVBoxLayout(dialog);
    layout->setSpacing(theme::kGap);
    for (QWidget* part : parts) {
        layout->addWidget(part, part == parts.back() ? 1 : 0);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    layout->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->resize(48 * dialog->fontMetrics().height(), 32 * dialog->fontMetrics().height());
    return dialog;
}

Result<QString> endOf(const QString& path) {
    constexpr qint64 kMostBytes = 100'000;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return failure(Tr::tr("Cannot read %1: %2").arg(path, file.errorString()));
    }
    if (file.size() > kMostBytes && file.seek(file.size() - kMostBytes)) {
        file.readLine();
    }
    return QString::fromUtf8(file.read(kMostBytes));
}

} // namespace

void showAbout(QWidget* window) {
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(Tr::tr("Licences"));
    for (const auto& [title, path] : {std::pair(Tr::tr("Libraries"), u":/licences/libraries.txt"_s),
                                      {u"Stepwatch (GPL)"_s, u":/licences/LICENSE"_s},
                                      {Tr::tr("Python hook (MIT)"), u":/python/stepwatch_hook/LICENSE"_s}}) {
        const Result<QString> text = endOf(path);
        tabs->addTab(createReader(title, text ? *text : text.error().message), title);
    }
    QLabel* terms = wrappingLabel(
        Tr::tr("Free software under the GNU General Public License, version 3 or later, with no warranty. "
               "The German and Chinese texts are machine-translated."));
    createDialog(window, Tr::tr("About Stepwatch"),
                 {headingLabel(u"Stepwatch %1"_s.arg(QCoreApplication::applicationVersion())),
                  mutedLabel(Tr::tr("Running on Qt %1").arg(QString::fromLatin1(qVersion()))), terms, tabs})
        ->open();
}

void showLog(QWidget* window) {
    QPlainTextEdit* reader = createReader(Tr::tr("Stepwatch's log"), {});
    reader->setObjectName("ownLog");
    reader->setLineWrapMode(QPlainTextEdit::NoWrap);
    QLabel* path = wrappingLabel(home::logFile());
    path->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QDialog* dialog = createDialog(window, reader->accessibleName(), {path, reader});
    const auto load = [reader] {
        runInBackground(
            reader, [] { return endOf(home::logFile()); },
            [reader](const Result<QString>& text) {
                reader->setPlainText(text ? *text : text.error().message);
                reader->moveCursor(QTextCursor::End);
            });
    };
    auto* buttons = dialog->findChild<QDialogButtonBox*>();
    QObject::connect(buttons->addButton(Tr::tr("&Reload"), QDialogButtonBox::ActionRole),
                     &QPushButton::clicked, reader, load);
    QObject::connect(buttons->addButton(Tr::tr("Copy &path"), QDialogButtonBox::ActionRole),
                     &QPushButton::clicked, reader,
                     [] { QApplication::clipboard()->setText(home::logFile()); });
    load();
    dialog->show();
}

} // namespace stepwatch
