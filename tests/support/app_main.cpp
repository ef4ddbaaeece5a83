#include "tests/support/suites.h"
#include "widgets/common/theme.h"

#include <QApplication>

int main(int argc, char** argv) {
    // Pass `-platform xcb` to watch a test.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:"); // no notification may reach a real desktop
    const QApplication application(argc, argv);
    stepwatch::theme::apply(stepwatch::theme::Scheme::Light);
    return stepwatch::test::runSuites(QCoreApplication::arguments());
}
