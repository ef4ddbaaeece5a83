#include "app/screen/widget_application.h"

#include "app/cli/application.h"
#include "app/cli/output.h"

#include <QApplication>

#include <cstdlib>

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
    auto application = std::make_unique<QApplication>(argumentCount, argv);
    qInstallMessageHandler(usual);
    prepareApplication(needs);
    return application;
}

} // namespace stepwatch::cli
