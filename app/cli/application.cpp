#include "app/cli/application.h"

#include "app/cli/output.h"
#include "app/window/language.h"

#include <QApplication>
#include <QLocale>

#include <clocale>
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

std::unique_ptr<QCoreApplication> createApplication(Command::Needs needs, char** argv,
                                                    const QString& withoutDisplay) {
    static int argumentCount = 1; // Qt would claim options such as --style for itself
    std::unique_ptr<QCoreApplication> application;
    if (needs == Command::Needs::NoScreen) {
        application = std::make_unique<QCoreApplication>(argumentCount, argv);
    } else {
        if (needs == Command::Needs::OffscreenWidgets) {
            qputenv("QT_QPA_PLATFORM", "offscreen");
            qunsetenv("QT_QPA_PLATFORMTHEME"); // a desktop's theme would look for its display
        } else if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                       qEnvironmentVariableIsEmpty)) {
            std::_Exit(fail(withoutDisplay));
        }
        startingUp.advice = withoutDisplay;
        const QtMessageHandler usual = qInstallMessageHandler(exitOnFatal);
        application = std::make_unique<QApplication>(argumentCount, argv);
        qInstallMessageHandler(usual);
    }
    QCoreApplication::setApplicationName(u"Stepwatch"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(STEPWATCH_VERSION));
    // Qt has taken on the user's locale, which must reach neither files nor what a command prints.
    std::setlocale(LC_NUMERIC, "C");
    if (needs != Command::Needs::Display) {
        std::setlocale(LC_MESSAGES, "C");
        QLocale::setDefault(QLocale::c());
    }
    useLanguage(u"en"_s);
    return application;
}

} // namespace stepwatch::cli
