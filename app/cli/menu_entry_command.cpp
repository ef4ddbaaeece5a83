#include "app/cli/menu_entry_command.h"

#include "app/cli/installation.h"
#include "app/cli/output.h"
#include "models/base/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QResource>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace stepwatch::cli {
namespace {

QString inDataFolder(const QString& path) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u'/' + path;
}

QString asEntryValue(QString text) {
    return text.replace(u'\\', uR"(\\)"_s).replace(u'\n', uR"(\n)"_s);
}

/// It names the program by its path, since a desktop's PATH often lacks ~/.local/bin. TryExec hides an entry
/// whose program has been uninstalled.
QByteArray desktopEntry() {
    static const QRegularExpression special(uR"((["`$\\]))"_s);
    const QString quoted =
        u'"' + installation::program().replace(special, uR"(\\1)"_s).replace(u'%', u"%%"_s) + u'"';
    QString entry = QString::fromUtf8(QResource(u":/desktop/stepwatch.desktop"_s).uncompressedData());
    entry.replace(u"\nIcon="_s, u"\nTryExec=%1\nIcon="_s.arg(asEntryValue(installation::program())));
    return entry.replace(u"\nExec=stepwatch"_s, u"\nExec="_s + asEntryValue(quoted)).toUtf8();
}

/// By their paths. The entry is the first.
std::vector<std::pair<QString, QByteArray>> menuFiles() {
    return {{inDataFolder(u"applications/stepwatch.desktop"_s), desktopEntry()},
            {inDataFolder(u"icons/hicolor/scalable/apps/stepwatch.svg"_s),
             QResource(u":/icons/stepwatch.svg"_s).uncompressedData()},
            {inDataFolder(u"mime/packages/stepwatch.xml"_s),
             QResource(u":/desktop/mime.xml"_s).uncompressedData()}};
}

/// For a file manager to open workspaces. A machine without these programs has none.
void refreshFileTypes() {
    for (const auto& [program, folder] : {std::pair(u"update-mime-database"_s, u"mime"_s),
                                          {u"update-desktop-database"_s, u"applications"_s}}) {
        QProcess process;
        process.start(program, {inDataFolder(folder)});
        process.waitForFinished();
    }
}

int addMenuEntry() {
    const auto files = menuFiles();
    for (const auto& [path, bytes] : files) {
        QDir().mkpath(QFileInfo(path).path());
        if (saveOutput(path, bytes) != Success) {
            return BadInput;
        }
    }
    refreshFileTypes();
    printLine(Tr::tr("Stepwatch is in the menu of applications, through %1.").arg(files.front().first));
    return Success;
}

int removeMenuEntry() {
    for (const auto& [path, bytes] : menuFiles()) {
        if (QFile file(path); file.exists() && !file.remove()) {
            return fail(Tr::tr("Cannot remove %1: %2").arg(path, file.errorString()));
        }
    }
    refreshFileTypes();
    printLine(Tr::tr("Your own menu entry of Stepwatch is removed."));
    return Success;
}

} // namespace

Command menuEntryCommand() {
    return {u"menu-entry"_s,
            Tr::tr("Add Stepwatch to your menu of applications, or remove it"),
            {{Parameter::Kind::Positional, u"ACTION"_s, Tr::tr("What to do"), {}, {u"add"_s, u"remove"_s}}},
            [](const Arguments& arguments) {
                return arguments.value(u"ACTION"_s) == u"add" ? addMenuEntry() : removeMenuEntry();
            }};
}

} // namespace stepwatch::cli
