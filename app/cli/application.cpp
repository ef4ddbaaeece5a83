#include "app/cli/application.h"

#include "app/cli/language.h"

#include <QCoreApplication>
#include <QLocale>

#include <clocale>

using namespace Qt::StringLiterals;

namespace stepwatch::cli {

void prepareApplication(Command::Needs needs) {
    QCoreApplication::setApplicationName(u"Stepwatch"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(STEPWATCH_VERSION));
    // Qt has taken on the user's locale, which must reach neither files nor what a command prints.
    std::setlocale(LC_NUMERIC, "C");
    if (needs != Command::Needs::Display) {
        std::setlocale(LC_MESSAGES, "C");
        QLocale::setDefault(QLocale::c());
    }
    useLanguage(u"en"_s);
}

} // namespace stepwatch::cli
