#include "app/screen/widget_application.h"

#include "app/cli/application.h"
#include "app/cli/installation.h"
#include "app/cli/output.h"

#include <QApplication>

#include <cstdlib>
#include <map>
#include <utility>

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

/// A null value is a variable that is not set.
using Variables = std::map<const char*, QByteArray>;

/// Returns what they were.
Variables exchangeVariables(Variables variables) {
    for (auto& [name, value] : variables) {
        const QByteArray wanted = std::exchange(value, qgetenv(name));
        wanted.isNull() ? qunsetenv(name) : qputenv(name, wanted);
    }
    return variables;
}

/// The user's variables come back afterwards, since a job or `ssh` may need them.
std::unique_ptr<QApplication> startQt(Command::Needs needs, int& argumentCount, char** argv) {
    Variables forQt;
    if (needs == Command::Needs::OffscreenWidgets) {
        // A desktop's theme would look for its display.
        forQt.insert({{"QT_QPA_PLATFORM", "offscreen"}, {"QT_QPA_PLATFORMTHEME", {}}});
    }
    const QString ownQt = installation::ownQt();
    if (!ownQt.isEmpty()) {
        // The plugins of another Qt, such as that of OpenCV or of a conda environment, would crash ours.
        forQt.insert({{"QT_PLUGIN_PATH", {}}, {"QT_QPA_PLATFORM_PLUGIN_PATH", {}}});
    }
    const Variables ofUser = exchangeVariables(forQt);
    if (!ownQt.isEmpty()) {
        QCoreApplication::setLibraryPaths({ownQt + u"/plugins"_s});
    }
    auto application = std::make_unique<QApplication>(argumentCount, argv);
    exchangeVariables(ofUser);
    return application;
}

} // namespace

std::unique_ptr<QCoreApplication> createWidgetApplication(Command::Needs needs, char** argv,
                                                          const QString& withoutDisplay) {
    static int argumentCount = 1; // Qt would claim options such as --style for itself
    if (needs != Command::Needs::OffscreenWidgets &&
        std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            qEnvironmentVariableIsEmpty)) {
        std::_Exit(fail(withoutDisplay));
    }
    // How a desktop finds the name and icon of a window: packaging/desktop/stepwatch.desktop.
    QGuiApplication::setDesktopFileName(u"stepwatch"_s);
    startingUp.advice = withoutDisplay;
    const QtMessageHandler usual = qInstallMessageHandler(exitOnFatal);
    auto application = startQt(needs, argumentCount, argv);
    qInstallMessageHandler(usual);
    prepareApplication(needs);
    return application;
}

} // namespace stepwatch::cli
