#include "app/screen/widget_application.h"

#include "app/cli/application.h"
#include "app/cli/installation.h"
#include "app/cli/output.h"

#include <QApplication>

#include <cstdlib>
#include <map>

using namespace Qt::StringLiterals;

namespace stepwatch::cli {
namespace {

/// A message handler is a plain function, so what it needs must be global.
struct {
    QString advice;
    QStringList warnings;
} startingUp;

void exitOnFatal(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type == QtFatalMsg) {
        std::ranges::for_each(startingUp.warnings, printWarning);
        std::_Exit(fail(startingUp.advice));
    }
    if (type != QtInfoMsg && type != QtDebugMsg && !message.trimmed().isEmpty()) {
        startingUp.warnings << message.trimmed();
    }
}

/// The plugins of another Qt, such as that of OpenCV or of a conda environment, would crash ours. The
/// variables that name them come back afterwards, since a job may need them.
std::unique_ptr<QApplication> startQt(int& argumentCount, char** argv) {
    const QString ownQt = installation::ownQt();
    std::map<const char*, QByteArray> hidden;
    if (!ownQt.isEmpty()) {
        for (const char* name : {"QT_PLUGIN_PATH", "QT_QPA_PLATFORM_PLUGIN_PATH"}) {
            if (qEnvironmentVariableIsSet(name)) {
                hidden[name] = qgetenv(name);
                qunsetenv(name);
            }
        }
        QCoreApplication::setLibraryPaths({ownQt + u"/plugins"_s});
    }
    auto application = std::make_unique<QApplication>(argumentCount, argv);
    for (const auto& [name, value] : hidden) {
        qputenv(name, value);
    }
    return application;
}

} // namespace

std::unique_ptr<QCoreApplication> createWidgetApplication(Command::Needs needs, char** argv,
                                                          const QString& withoutDisplay) {
    static int argumentCount = 1; // Qt would claim options such as --style for itself
    if (needs == Command::Needs::OffscreenWidgets) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME"); // a desktop's theme would look for its display
    } else if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                   qEnvironmentVariableIsEmpty)) {
        std::_Exit(fail(withoutDisplay));
    }
    // How a desktop finds the name and icon of a window: packaging/desktop/stepwatch.desktop.
    QGuiApplication::setDesktopFileName(u"stepwatch"_s);
    startingUp.advice = withoutDisplay;
    const QtMessageHandler usual = qInstallMessageHandler(exitOnFatal);
    auto application = startQt(argumentCount, argv);
    qInstallMessageHandler(usual);
    prepareApplication(needs);
    return application;
}

} // namespace stepwatch::cli
